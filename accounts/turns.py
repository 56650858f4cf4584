"""Sharing something slow between visitors: each in turn, however much any of them asks for."""

import threading
from collections import Counter, OrderedDict, deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

_Job = TypeVar("_Job")


class Rota(Generic[_Job]):
    """A queue of jobs for each owner. Its user must keep other threads out."""

    def __init__(self) -> None:
        self._waiting: OrderedDict[Hashable, deque[_Job]] = OrderedDict()
        self._running: Counter[Hashable] = Counter()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, owner: Hashable, job: _Job) -> None:
        self._waiting.setdefault(owner, deque()).append(job)

    def take(self) -> tuple[Hashable, _Job]:
        """The oldest job of the first in line among the owners with the fewest jobs running."""
        owner = min(self._waiting, key=self._running.__getitem__)
        job = self._waiting[owner].popleft()
        if not self._waiting[owner]:
            del self._waiting[owner]
        self._running[owner] += 1
        return owner, job

    def finish(self, owner: Hashable) -> None:
        """The owner goes to the back of the line, behind all who came while their job ran."""
        self._running -= Counter([owner])
        if owner in self._waiting:
            self._waiting.move_to_end(owner)


class Turnstile:
    """A lock that its waiting threads get by turns of their owners."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._rota: Rota[threading.Event] = Rota()
        self._is_taken = False

    @contextmanager
    def turn(self, owner: Hashable) -> Iterator[None]:
        admitted = threading.Event()
        with self._lock:
            self._rota.add(owner, admitted)
            if not self._is_taken:
                self._admit_next()
        admitted.wait()
        try:
            yield
        finally:
            with self._lock:
                self._rota.finish(owner)
                self._admit_next()

    def _admit_next(self) -> None:
        self._is_taken = bool(self._rota)
        if self._is_taken:
            self._rota.take()[1].set()
