import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from games.engine import pool as pool_module
from games.engine.pool import EngineError, EnginePool, engine_available
from tests.engine import child
from tests.programs import ROOT

PATIENCE = 60


@pytest.fixture
def pool():
    with closing(EnginePool(size=1, nice=3)) as pool:
        yield pool


def ask(pool, function, *args):
    return pool.call(function, *args, timeout=PATIENCE)


def wait_until_gone(pid):
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_calls_share_one_niced_child_without_django(pool):
    assert ask(pool, os.getpid) == ask(pool, os.getpid) != os.getpid()
    assert ask(pool, os.nice, 0) == min(os.nice(0) + 3, 19)
    assert "django" not in ask(pool, child.modules)


def test_printing_in_the_child_does_not_garble_the_answer(pool):
    assert ask(pool, os.write, 1, b"noise\n") == 6


def test_an_exception_is_reported_and_spares_the_child(pool):
    pid = ask(pool, os.getpid)
    with pytest.raises(EngineError, match="ZeroDivisionError"):
        ask(pool, divmod, 1, 0)
    assert ask(pool, os.getpid) == pid


def test_a_call_that_overruns_is_killed_and_the_child_replaced(pool):
    pid = ask(pool, os.getpid)
    with pytest.raises(EngineError, match="stopped"):
        pool.call(time.sleep, 600, timeout=0.1)
    assert not psutil.pid_exists(pid)
    assert ask(pool, abs, -1) == 1


def test_a_crash_is_reported_and_the_child_replaced(pool):
    with pytest.raises(EngineError, match="crashed"):
        ask(pool, os._exit, 1)
    assert ask(pool, abs, -1) == 1


def test_a_child_that_died_while_idle_costs_no_call(pool):
    pid = ask(pool, os.getpid)
    psutil.Process(pid).kill()
    os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    assert ask(pool, os.getpid) != pid


def test_threads_get_their_own_answers_from_no_more_children_than_the_size():
    with closing(EnginePool(size=2, nice=0)) as pool, ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(lambda number: ask(pool, child.echo, number), range(30)))
    assert [number for number, _ in answers] == list(range(30))
    pids = {pid for _, pid in answers}
    assert len(pids) <= 2
    assert not any(map(psutil.pid_exists, pids))


@pytest.mark.parametrize(("work", "timeout"), [("sleep", 600), ("hang_in_native_code", 0.5)])
def test_a_busy_child_ends_when_its_parent_is_killed(work, timeout):
    script = (
        "import os; from games.engine.pool import EnginePool; from tests.engine import child;"
        "pool = EnginePool(1, 0); print(pool.call(os.getpid, timeout=60), flush=True);"
        f"pool.call(child.{work}, timeout={timeout})"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE
    ) as parent:
        wait_until_gone(int(parent.stdout.readline()))


def test_the_engine_is_probed_outside_the_process_that_asks():
    script = (
        "import sys; from games.engine import ai, analysis, grading, pool, summary;"
        "print(pool.engine_available(), {'bgsage', 'bgbot_cpp', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT) == b"True set()\n"


def test_an_engine_that_kills_its_process_is_unavailable(monkeypatch):
    monkeypatch.setattr(pool_module.native, "works", child.illegal_instruction)
    assert engine_available.__wrapped__() is False


def test_a_probe_that_times_out_is_not_remembered(monkeypatch):
    engine_available.cache_clear()
    with monkeypatch.context() as overloaded:
        overloaded.setattr(pool_module.native, "works", child.hang)
        overloaded.setattr(pool_module, "PROBE_SECONDS", 0.1)
        assert engine_available() is False
    assert engine_available() is True
