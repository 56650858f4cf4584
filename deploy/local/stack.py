"""Tavlino's own processes, on a database and a broker."""

import os
import secrets
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Self

from .processes import ROOT, Process, StackError, free_port

QUEUES = ("timers", "play", "advice", "review")


class Stack:
    """Several servers, a worker for each queue, and beat. With no broker, one embedded server."""

    root = ROOT
    """The checkout whose code runs."""

    def __init__(
        self, folder: Path, servers: int = 2, queues: Collection[str] = QUEUES, **settings: str
    ) -> None:
        self.folder = folder
        ours = ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")
        self.environment = {
            **{name: value for name, value in os.environ.items() if name not in ours},
            "TAVLINO_DATA": str(folder),
            "SECRET_KEY": secrets.token_urlsafe(50),
            "ALLOWED_HOSTS": "127.0.0.1,localhost",
            "TAVLINO_HTTPS": "off",
            "TAVLINO_METRICS_TOKEN": secrets.token_hex(16),
            **settings,
        }
        self.ports = [free_port() for _ in range(servers)]
        self.urls = [f"http://127.0.0.1:{port}" for port in self.ports]
        self.servers = [
            self._process(f"server-{number}", "serve", "--port", str(port))
            for number, port in enumerate(self.ports, 1)
        ]
        self.workers: dict[str, Process] = {}
        if "REDIS_URL" in settings:
            self.workers = {queue: self._process(queue, "worker", queue) for queue in queues}
            self.workers["beat"] = self._process("beat", "beat")

    def __enter__(self) -> Self:
        if self.workers:
            self.manage("migrate")
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    @property
    def processes(self) -> list[Process]:
        return [*self.servers, *self.workers.values()]

    def start(self) -> None:
        """Start whatever is not running."""
        stopped = [process for process in self.processes if not process.is_running]
        for process in stopped:
            process.launch()
        for process in stopped:
            process.wait_until_ready()

    def stop(self) -> None:
        for process in self.processes:
            process.send(process.stop_signal)
        for process in self.processes:
            process.wait()

    def manage(self, *arguments: str) -> str:
        command = self._command(*arguments)
        done = subprocess.run(
            command, cwd=self.root, env=self.environment, capture_output=True, text=True
        )
        if done.returncode:
            raise StackError(done.stderr.strip())
        return done.stdout + done.stderr

    def _process(self, name: str, *arguments: str) -> Process:
        log = self.folder / f"{name}.log"
        return Process(self._command(*arguments), log, " is ready", env=self.environment)

    def _command(self, *arguments: str) -> list[str]:
        return [sys.executable, str(self.root / "manage.py"), *arguments]
