"""Finding, starting and stopping programs."""

import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

ROOT = Path(__file__).resolve().parents[2]
PATIENCE_SECONDS = 180


class StackError(Exception):
    """A program is missing, or did not start."""


def find(program: str) -> str | None:
    """Debian keeps games and servers off PATH."""
    postgresql = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    folders = [os.environ.get("PATH", ""), "/usr/games", "/usr/sbin", *postgresql]
    return shutil.which(program, path=os.pathsep.join(folders))


def locate(program: str) -> str:
    if path := find(program):
        return path
    raise StackError(f"{program} is not installed")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return int(trial.getsockname()[1])


class Process:
    """A program that writes `ready_line` to its log once it serves. It can be started again."""

    stop_signal = signal.SIGTERM

    def __init__(self, command: Sequence[str], log: Path, ready_line: str, **options: Any) -> None:
        self.log = log
        self._command, self._ready_line, self._options = command, ready_line, options
        self._child: subprocess.Popen[bytes] | None = None
        self._log_start = 0

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    @property
    def pid(self) -> int:
        assert self._child
        return self._child.pid

    @property
    def is_running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    def start(self) -> None:
        self.launch()
        self.wait_until_ready()

    def launch(self) -> None:
        with self.log.open("ab") as log:
            self._log_start = log.tell()
            # In a group of its own, so that Ctrl-C leaves the order of stopping to us.
            self._child = subprocess.Popen(
                self._command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=0,
                **self._options,
            )

    def wait_until_ready(self) -> None:
        give_up = time.monotonic() + PATIENCE_SECONDS
        while self._ready_line not in (said := self.log.read_bytes()[self._log_start :].decode()):
            if not self.is_running or time.monotonic() > give_up:
                raise StackError(f"{self.log.stem} did not start: {said.strip()}")
            time.sleep(0.05)

    def send(self, number: signal.Signals) -> None:
        if self._child:
            self._child.send_signal(number)

    def stop(self, how: signal.Signals | None = None) -> int | None:
        """Signal it, wait for it to end, and return its exit status."""
        self.send(how or self.stop_signal)
        return self.wait()

    def wait(self) -> int | None:
        if self._child is None:
            return None
        try:
            return self._child.wait(PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            return self.stop(signal.SIGKILL)
