"""The site through PgBouncer's transaction pooling, and locks that are held for too long."""

import asyncio
import json
import signal
import sys
from contextlib import contextmanager

import psycopg
import pytest

from benchmarks.load.player import Player
from benchmarks.load.seats import Door
from deploy.local.pooler import PgBouncer
from deploy.local.processes import ROOT, Process
from deploy.local.stack import Stack, StackError
from games.fairness.verify import verify_record
from tests.client import Visitor, exchange_seeds
from tests.production.watch import fetch
from tests.programs import require

AS_A_SERVER = """
from django.db import connection, transaction
from games.services.locking import locked
from tavlino.operations import startup
startup.prepare()
"""
SHOW = """
from django.db import connection, transaction
with transaction.atomic(), connection.cursor() as cursor:
    for name in ("lock_timeout", "idle_in_transaction_session_timeout", "jit"):
        print(cursor.execute("SHOW " + name).fetchone()[0])
"""


@pytest.fixture(scope="module")
def pooler(folder, postgresql):
    require("pgbouncer")
    with PgBouncer(folder, postgresql) as running:
        yield running


@pytest.fixture(scope="module")
def direct(postgresql):
    return postgresql.create_database()


@pytest.fixture(scope="module")
def stack(folder, pooler, direct, redis, static_root):
    backends = {"DATABASE_URL": pooler.pooled(direct), "REDIS_URL": redis.url}
    queues = ("timers", "play")
    with Stack(folder, 1, queues, TAVLINO_GAME_PAUSE="0", **backends, **static_root) as running:
        yield running


def run(site, code):
    return site.manage("shell", "-v0", "-c", code)


@contextmanager
def two_players(stack):
    host, guest = Visitor(stack.urls[0]), Visitor(stack.urls[0])
    path = guest.post(host.post("/play/friend/", length=25) + "accept/")
    with host.open(path) as first, guest.open(path) as second:
        exchange_seeds(first, second)
        yield sorted((first, second), key=lambda t: t.view["you"] != t.view["state"]["turn"])


@contextmanager
def holding(direct, match_id):
    """The match's lock, in a session that has no limits."""
    with psycopg.connect(direct) as session:
        session.execute("SELECT 1 FROM games_match WHERE id = %s FOR NO KEY UPDATE", [match_id])
        yield


def test_whole_matches_are_played_through_the_pooler(stack):
    door = Door(stack.urls[0])
    tickets = [*door.between_friends(1, "relaxed"), door.against_ai(1, 1)]

    async def play():
        await asyncio.gather(*(Player(stack.urls, ticket).play() for ticket in tickets))

    asyncio.run(play())
    for ticket in tickets:
        page = f"{stack.urls[0]}/m/{ticket.match_id}/dice.json"
        assert verify_record(json.loads(fetch(page).text))
    for process in stack.processes:
        assert "ERROR" not in process.log.read_text()


def test_long_reads_and_repeated_statements_need_no_session(stack):
    code = """
from django.contrib.auth.models import Permission
every = Permission.objects.all()
print(*{len(list(every.iterator(2))) - every.count() for _ in range(9)})
"""
    assert run(stack, code).split() == ["0"]


def test_only_servers_and_workers_have_limits_and_no_setting_leaks_into_the_pool(
    stack, direct, tmp_path
):
    unpooled = Stack(tmp_path, DATABASE_URL=direct)
    assert run(stack, AS_A_SERVER + SHOW).split() == ["5s", "4s", "on"]
    assert run(unpooled, AS_A_SERVER + SHOW).split() == ["5s", "4s", "off"]
    assert run(stack, SHOW).split() == ["0", "0", "on"]
    assert run(unpooled, SHOW).split() == ["0", "0", "off"]


def test_a_backup_goes_around_the_pooler_and_will_not_spoil_its_sessions(
    stack, direct, pooler, postgresql, tmp_path
):
    require("pg_dump")
    ticket, backup = Door(stack.urls[0]).against_ai(1, 1), str(tmp_path / "backup")
    with pytest.raises(StackError, match="pg_dump cannot use a pooler"):
        stack.manage("backup", backup)
    Stack(tmp_path, DATABASE_URL=direct).manage("backup", backup)

    empty = postgresql.create_database()
    restored = Stack(tmp_path, DATABASE_URL=pooler.pooled(empty))
    with pytest.raises(StackError, match="pg_restore cannot use a pooler"):
        restored.manage("restore", backup)
    Stack(tmp_path, DATABASE_URL=empty).manage("restore", backup)
    code = f"from games.models import Match; print(Match.objects.get(pk={ticket.match_id!r}))"
    assert run(stack, code) == run(restored, code) == f"{ticket.match_id}\n"


def test_a_frozen_process_loses_its_lock_and_the_match_goes_on(stack, postgresql):
    with two_players(stack) as (mover, _):
        code = f"""{AS_A_SERVER}
import os, signal
with locked({mover.view["match"]!r}):
    print("It is locked", flush=True)
    os.kill(os.getpid(), signal.SIGSTOP)
"""
        command = [sys.executable, str(ROOT / "manage.py"), "shell", "-c", code]
        frozen = Process(
            command, stack.folder / "frozen.log", "It is locked", env=stack.environment
        )
        frozen.stop_signal = signal.SIGKILL
        with frozen:
            before = mover.view["seq"]
            assert mover.take_turn()["seq"] > before
            assert frozen.is_running
    assert "idle-in-transaction timeout" in postgresql.log.read_text()


def test_a_wait_for_a_lock_is_bounded(stack, direct):
    match_id = Door(stack.urls[0]).against_ai(1, 1).match_id
    with holding(direct, match_id), pytest.raises(StackError, match="lock timeout"):
        run(stack, f"{AS_A_SERVER}\nwith locked({match_id!r}): pass")


def test_a_locked_match_holds_up_neither_the_sweep_nor_other_moves(stack, direct, postgresql):
    timeouts = postgresql.log.read_text().count("lock timeout")
    with two_players(stack) as (stuck, _), two_players(stack) as (free, _):
        with psycopg.connect(direct) as session:
            # It stays due, and first in the sweep's order, for as long as it is locked.
            overdue = "UPDATE games_match SET due_at = now() - interval '1 day' WHERE id = %s"
            session.execute(overdue, [stuck.view["match"]])
        with holding(direct, stuck.view["match"]):
            free.ask("resign", win=max(free.view["options"]["resignations"]))
            free.until(lambda view: view["state"]["game"] == 2)
            assert stuck.ask("resign_match")["code"] == "unavailable"
        assert stuck.ask("resign_match")["type"] == "ack"
    assert postgresql.log.read_text().count("lock timeout") == timeouts
