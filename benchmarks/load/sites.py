"""The private servers that a run is aimed at."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from deploy.local.backends import PostgreSQL, Redis
from deploy.local.processes import ROOT, Process
from deploy.local.stack import QUEUES, Stack

from .crowd import CLOCK, MATCH_LENGTH
from .meter import Meter
from .seats import Ticket

Crowded = tuple[Stack, Meter, list[list[Ticket]]]

_SETTINGS = {"DJANGO_SETTINGS_MODULE": "tavlino.settings"}


RELEASE = "931f6e8"
"""The first release, which is the peer."""


@contextmanager
def production(queues: Collection[str] = QUEUES, **settings: str) -> Iterator[tuple[Stack, Meter]]:
    with _production(Stack, 1, queues, settings) as (stack, meter), stack:
        yield stack, meter


@contextmanager
def crowded(matches: int, servers: int = 1) -> Iterator[Crowded]:
    """Production, with that many matches under way."""
    with _production(Stack, servers, QUEUES, {}) as (stack, meter):
        pairs = _stage(stack, matches)
        with stack:
            yield stack, meter, pairs


@contextmanager
def crowded_release(matches: int) -> Iterator[Crowded]:
    """The same, with the peer's code checked out of git."""
    with _scratch() as checkout:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=checkout, check=True)

        class Released(Stack):
            root = checkout

        with _production(Released, 1, QUEUES, {}) as (stack, meter):
            pairs = _stage(stack, matches)
            with stack:
                yield stack, meter, pairs


@contextmanager
def embedded(matches: int) -> Iterator[Crowded]:
    with _scratch() as folder:
        stack = Stack(folder, 1)
        pairs = _stage(stack, matches)
        with stack:
            yield stack, Meter({"server": stack.servers[0]}), pairs


@contextmanager
def echo() -> Iterator[tuple[str, Meter]]:
    with _production(Stack, 1, (), {}) as (stack, meter):
        stack.manage("migrate")
        command = [sys.executable, "-m", "benchmarks.load.echo", str(stack.ports[0])]
        log, environment = stack.folder / "echo.log", stack.environment | _SETTINGS
        with Process(command, log, " is ready", cwd=ROOT, env=environment) as server:
            yield stack.urls[0], Meter({"server": server, "Redis": meter.processes["Redis"]})


@contextmanager
def _production(
    kind: type[Stack], servers: int, queues: Collection[str], settings: dict[str, str]
) -> Iterator[tuple[Stack, Meter]]:
    """PostgreSQL and Redis, and a stack on them that has not been started."""
    with _scratch() as folder, PostgreSQL(folder) as postgresql, Redis(folder) as redis:
        backends = {"DATABASE_URL": postgresql.create_database(), "REDIS_URL": redis.url}
        stack = kind(folder, servers, queues, **backends, **settings)
        watched = dict(zip(("server", "second server"), stack.servers, strict=False))
        if "timers" in queues:
            watched["sweep"] = stack.workers["timers"]
        yield stack, Meter(watched | {"PostgreSQL": postgresql, "Redis": redis})


def _stage(stack: Stack, matches: int) -> list[list[Ticket]]:
    stack.manage("migrate")
    # The stack's own code stores them. Only the script is taken from this checkout.
    script = "benchmarks/load/staging.py"
    environment = stack.environment | _SETTINGS | {"PYTHONPATH": str(stack.root)}
    command = [sys.executable, "-P", str(ROOT / script), str(matches), str(MATCH_LENGTH), CLOCK]
    pairs = json.loads(subprocess.check_output(command, env=environment))
    return [[Ticket(*ticket) for ticket in pair] for pair in pairs]


@contextmanager
def _scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="tavlino-load-") as name:
        yield Path(name)
