"""A Celery pool that runs the tasks of different players by turns, not in order of arrival.

A worker fetches every task as soon as it is sent, so the whole backlog is here to choose from. With
several workers, each has a share of everyone's tasks and does the same.
"""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from celery.concurrency import thread
from celery.concurrency.base import apply_target
from django.db import Error, connection

from accounts.turns import Rota
from games.tasks import owner_of

_Task = Callable[[], object]


class FairPool(thread.TaskPool):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._lock = threading.Lock()
        self._arrivals: deque[tuple[dict[str, Any], _Task]] = deque()
        self._rota: Rota[_Task] = Rota()

    def on_apply(
        self,
        target: Any,
        args: tuple[Any, ...],
        kwargs: dict[str, Any] | None = None,
        callback: Any = None,
        accept_callback: Any = None,
        **options: Any,
    ) -> Any:
        _name, _id, request, *_ = args
        task = partial(apply_target, target, args, kwargs, callback, accept_callback)
        self._arrivals.append((request, task))
        return thread.ApplyResult(self.executor.submit(self._run_next))

    def _run_next(self) -> None:
        """It is called once for each task, but runs whichever task's turn it is."""
        with self._lock:
            self._sort_arrivals()
            owner, task = self._rota.take()
        try:
            task()
        finally:
            with self._lock:
                self._sort_arrivals()
                self._rota.finish(owner)

    def _sort_arrivals(self) -> None:
        # Here and not on arrival, since the thread that fetches must not wait for the database.
        while self._arrivals:
            request, task = self._arrivals.popleft()
            self._rota.add(_owner(request), task)


def _owner(request: dict[str, Any]) -> Hashable:
    try:
        return owner_of(request)
    except Error:
        # The task will meet the same fault, and report it.
        connection.close()
        return None
