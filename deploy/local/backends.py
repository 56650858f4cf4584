"""Private PostgreSQL and Redis servers."""

import os
import pwd
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import psycopg
from psycopg import sql

from .processes import Process, StackError, free_port, locate


class PostgreSQL(Process):
    # The default signal would wait for every client to leave.
    stop_signal = signal.SIGINT

    def __init__(self, logs: Path) -> None:
        self._port, self._password = free_port(), secrets.token_hex(16)
        postgres, initdb = locate("postgres"), locate("initdb")
        # Not beside the logs: the user who runs the server may not be allowed in there.
        self._home = Path(tempfile.mkdtemp(prefix="tavlino-postgresql-"))
        (self._home / "password").write_text(self._password)
        options = {"cwd": self._home, **self._unprivileged()}
        create = (
            "-D data -U tavlino --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync"
        )
        made = subprocess.run([initdb, *create.split()], capture_output=True, text=True, **options)
        if made.returncode:
            raise StackError(f"initdb failed: {made.stderr.strip()}")
        serve = f"-D data -h 127.0.0.1 -p {self._port} -k {self._home} -c max_connections=200"
        log = logs / "postgresql.log"
        super().__init__([postgres, *serve.split()], log, "ready to accept connections", **options)

    def __exit__(self, *error: object) -> None:
        self.stop()
        shutil.rmtree(self._home)

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://tavlino:{self._password}@127.0.0.1:{self._port}/{database}"

    def create_database(self) -> str:
        """The address of a new, empty one."""
        name = f"tavlino_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(sql.SQL("CREATE DATABASE {}").format(sql.Identifier(name)))
        return self.url(name)

    def _unprivileged(self) -> dict[str, Any]:
        """PostgreSQL refuses to run as root."""
        if os.geteuid() != 0:
            return {}
        nobody = pwd.getpwnam("nobody")
        for path in (self._home, *self._home.iterdir()):
            os.chown(path, nobody.pw_uid, nobody.pw_gid)
        return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Redis(Process):
    def __init__(self, logs: Path) -> None:
        port, password = free_port(), secrets.token_hex(16)
        self.url = f"redis://:{password}@127.0.0.1:{port}/0"
        options = f"--bind 127.0.0.1 --port {port} --requirepass {password}".split()
        command = [locate("redis-server"), *options, "--save", ""]
        super().__init__(command, logs / "redis.log", "Ready to accept connections", cwd=logs)
