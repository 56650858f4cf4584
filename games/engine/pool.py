"""Child processes for the engine, so that a hang or a crash in native code spares the server."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache, wraps
from typing import Any, TypeVar, TypeVarTuple, cast

from . import native, worker
from .errors import EngineError, EngineTimeoutError

__all__ = ["EngineError", "EnginePool", "engine_available", "probe_engine"]

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")
PROBE_SECONDS = 60


class EnginePool:
    """Up to `size` children, each started when first needed. Threads may share a pool."""

    def __init__(self, size: int, nice: int) -> None:
        self._nice = nice
        self._places = threading.Semaphore(size)
        self._lock = threading.Lock()
        self._children: set[_Child] = set()
        self._idle: list[_Child] = []

    def call(
        self, function: Callable[[*Arguments], Result], *args: *Arguments, timeout: float
    ) -> Result:
        """Run a module-level function in a child. Any failure there raises `EngineError`.

        The timeout applies once to the wait for a free child and once to the call.
        """
        request = pickle.dumps((function, args, timeout))
        if not self._places.acquire(timeout=timeout):
            raise EngineError(f"The engine stayed busy for {timeout:g} s")
        try:
            succeeded, answer = self._ask(request, timeout)
        finally:
            self._places.release()
        if not succeeded:
            raise EngineError(answer)
        return cast(Result, answer)

    def close(self) -> None:
        """End every child. Calls in progress fail; a later call starts a new child."""
        with self._lock:
            for child in self._children:
                child.kill()
            idle, self._idle = self._idle, []
        for child in idle:
            self._discard(child)

    def _ask(self, request: bytes, timeout: float) -> tuple[bool, Any]:
        child = self._borrow()
        try:
            answer = child.ask(request, timeout)
        except BaseException:
            self._discard(child)
            raise
        with self._lock:
            self._idle.append(child)
        return answer

    def _borrow(self) -> "_Child":
        while True:
            with self._lock:
                if not self._idle:
                    self._children.add(child := _Child(self._nice))
                    return child
                child = self._idle.pop()
            if child.alive:
                return child
            self._discard(child)

    def _discard(self, child: "_Child") -> None:
        child.close()
        with self._lock:
            self._children.discard(child)


class _Child:
    """A fresh interpreter: forking the engine hangs, and Celery bars `multiprocessing`."""

    def __init__(self, nice: int) -> None:
        self._killed = False
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", worker.__name__, str(nice)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
        except OSError as error:
            raise EngineError(f"The engine could not start: {error}") from error
        assert self._process.stdin
        assert self._process.stdout
        self._requests, self._answers = self._process.stdin, self._process.stdout

    @property
    def alive(self) -> bool:
        return not self._killed and self._process.poll() is None

    def ask(self, request: bytes, timeout: float) -> tuple[bool, Any]:
        deadline = threading.Timer(timeout, self.kill)
        deadline.daemon = True
        deadline.start()
        try:
            self._requests.write(request)
            self._requests.flush()
            return cast(tuple[bool, Any], pickle.load(self._answers))
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            if self._killed:
                raise EngineTimeoutError(f"The engine was stopped (limit: {timeout:g} s)") from None
            raise EngineError("The engine crashed") from error
        finally:
            deadline.cancel()

    def kill(self) -> None:
        self._killed = True
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._answers.close()
        with suppress(OSError):
            self._requests.close()


def probe_engine() -> bool | None:
    """Whether the engine runs on this machine, or None if it did not say in time.

    It is tried in a child, because without AVX2 it kills the process that loads it.
    """
    with closing(EnginePool(size=1, nice=0)) as pool:
        try:
            return pool.call(native.works, timeout=PROBE_SECONDS)
        except EngineTimeoutError:
            return None
        except EngineError:
            return False


def _remember_success(ask: Callable[[], bool]) -> Callable[[], bool]:
    remembered = cache(ask)

    @wraps(ask)
    def answer() -> bool:
        if not (succeeded := remembered()):
            remembered.cache_clear()
        return succeeded

    vars(answer)["cache_clear"] = remembered.cache_clear
    return answer


@_remember_success
def engine_available() -> bool:
    """Whether the engine runs on this machine. Pages ask `games.selectors.engine` instead."""
    return bool(probe_engine())
