"""Fast matches behind the shipped nginx configuration, while parts of the site freeze or die.

`make faults` runs the last test with 200 faults, where the suite has a few.
"""

import os
import random
import signal
import time
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime

import psutil
import pytest

from deploy.local.processes import free_port
from deploy.local.proxy import Nginx
from deploy.local.stack import Stack
from tests.production.club import Hall, audit, sql
from tests.production.watch import eventually, failing, fetch
from tests.programs import require

LONGER_THAN_THE_CLOCK = 35
FAULTS = int(os.environ.get("FAULTS", "3"))


@pytest.fixture(scope="module")
def stack(folder, postgresql, redis, static_root):
    backends = {"DATABASE_URL": postgresql.create_database(), "REDIS_URL": redis.url}
    queues = ("timers", "play")
    with Stack(folder, 2, queues, TAVLINO_GAME_PAUSE="0", **backends, **static_root) as running:
        yield running


@pytest.fixture(scope="module")
def nginx(folder, stack):
    require("nginx")
    with Nginx(folder, free_port(), stack.ports, https=False) as proxy:
        yield proxy


@pytest.fixture
def hall(stack, nginx):
    with closing(Hall(nginx.url, length=1)) as hall:
        hall.fill(8)
        hall.wait_for_play()
        yield hall


@contextmanager
def frozen(process):
    parent = psutil.Process(process.pid)
    parent.suspend()
    family = [parent, *parent.children()]
    try:
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.suspend()
        yield
    finally:
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.resume()


@contextmanager
def killed(process):
    # PostgreSQL's children would outlive SIGKILL. This stops it as a crash would.
    process.stop(signal.SIGQUIT if process.stop_signal is signal.SIGINT else signal.SIGKILL)
    try:
        yield
    finally:
        process.start()


def play_out_and_audit(stack, hall):
    hall.play_out()
    for match in hall.matches:
        audit(stack, match)


def test_a_frozen_servers_players_go_to_the_other_and_are_not_charged(stack, nginx, hall):
    with frozen(stack.servers[0]):
        frozen_at = datetime.now(UTC)
        assert [fetch(f"{nginx.url}/play/").status for _ in range(10)] == [200] * 10
        hall.wait_for_play()
        hall.play_out()
    ids = [match.id for match in hall.matches]
    outages = sql(
        stack,
        """SELECT started_at FROM games_seatoutage
           JOIN games_seat ON games_seat.id = seat_id WHERE match_id = ANY(%s)""",
        ids,
    )
    assert outages
    assert all(started_at <= frozen_at for (started_at,) in outages)
    play_out_and_audit(stack, hall)


@pytest.mark.parametrize("fault", [killed, frozen])
def test_nobody_loses_on_time_while_the_proxy_is_down(stack, nginx, hall, fault):
    with fault(nginx):
        time.sleep(LONGER_THAN_THE_CLOCK)
    play_out_and_audit(stack, hall)


@pytest.mark.timeout(900 + 60 * FAULTS)
def test_seeded_faults_lose_and_double_nothing(stack, nginx, postgresql, redis):
    rng = random.Random(FAULTS)
    parts = [*stack.processes, *stack.servers, postgresql, redis, nginx]
    with closing(Hall(nginx.url, length=3)) as hall:
        for number in range(1, FAULTS + 1):
            eventually(lambda: not any({"database", "broker"} & failing(u) for u in stack.urls))
            eventually(lambda: fetch(f"{nginx.url}/ping").status == 204)
            hall.fill(4, against_ai=2)
            part, fault = rng.choice(parts), rng.choice([killed, frozen])
            seconds = rng.choice([0.2, 1, 2, 4, 6, 14])
            print(number, part.log.stem, fault.__name__, seconds, flush=True)
            with fault(part):
                time.sleep(seconds)
            hall.wait_for_play()
        play_out_and_audit(stack, hall)
    actions = sum(match.actions for match in hall.matches)
    print(f"{FAULTS} faults, {len(hall.matches)} matches, {actions} actions")
