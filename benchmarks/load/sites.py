"""The private servers that a run is aimed at."""

import os
import sys
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from deploy.local.backends import PostgreSQL, Redis
from deploy.local.processes import ROOT, Process, free_port
from deploy.local.stack import QUEUES, Stack

from .meter import Meter


@contextmanager
def production(queues: Collection[str] = QUEUES, **settings: str) -> Iterator[tuple[Stack, Meter]]:
    with _scratch() as folder, PostgreSQL(folder) as postgresql, Redis(folder) as redis:
        backends = {"DATABASE_URL": postgresql.create_database(), "REDIS_URL": redis.url}
        with Stack(folder, 1, queues, **backends, **settings) as stack:
            processes = {"server": stack.servers[0], "PostgreSQL": postgresql, "Redis": redis}
            yield stack, Meter(processes)


@contextmanager
def embedded() -> Iterator[tuple[Stack, Meter]]:
    with _scratch() as folder, Stack(folder, 1) as stack:
        yield stack, Meter({"server": stack.servers[0]})


@contextmanager
def echo() -> Iterator[tuple[str, Meter]]:
    port = free_port()
    daphne = f"-m daphne -b 127.0.0.1 -p {port} benchmarks.load.echo:application"
    with _scratch() as folder, Redis(folder) as redis:
        environment = os.environ | {"REDIS_URL": redis.url}
        command, log = [sys.executable, *daphne.split()], folder / "echo.log"
        with Process(command, log, "Listening on TCP", cwd=ROOT, env=environment) as server:
            yield f"ws://127.0.0.1:{port}", Meter({"server": server, "Redis": redis})


@contextmanager
def _scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="tavlino-load-") as name:
        yield Path(name)
