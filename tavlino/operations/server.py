"""Daphne, with guards against bad clients and a shutdown that finishes what it has begun."""

import asyncio
import gc
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, twisted_loop
from twisted.internet.defer import Deferred

from games.live import lifeline
from tavlino.asgi import application

from .guards import GuardedChannel, GuardedSocket

logger = logging.getLogger(__name__)

GRACE_SECONDS = 8
# At Python's 700, what each socket waits on grows old, and sets off full collections of 0.1 s.
# This is more than a full batch of moves makes, so little but real garbage starts a collection.
YOUNG_OBJECTS = 50_000


class SiteServer(Server):  # type: ignore[misc]
    def __init__(self, interface: str, port: int, on_ready: Callable[[int], None]) -> None:
        [endpoint] = build_endpoint_description_strings(host=interface, port=port)
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog=4096"],
            ready_callable=self._begin,
            # A page may stay open for days; pings find the ones that have gone.
            websocket_timeout=-1,
            server_name="",
            verbosity=0,
        )
        self._on_ready = on_ready
        self._ports: list[Any] = []

    def listen_success(self, port: Any) -> None:
        self._ports.append(port)

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        # ASGI has no way to send a ping.
        if isinstance(protocol, GuardedSocket):
            scope["line"] = protocol.line
        return super().create_application(protocol, scope)

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(twisted_loop.create_task(self._drain()))

    def _begin(self) -> None:
        self.http_factory.protocol = GuardedChannel
        self.ws_factory.protocol = GuardedSocket
        _allow_many_sockets()
        # Start-up's objects live for good, so the collector need not pause moves to visit them.
        gc.collect()
        gc.freeze()
        gc.set_threshold(YOUNG_OBJECTS, 2)
        twisted_loop.call_soon(lifeline.start)
        for port in self._ports:
            self._on_ready(port.getHost().port)

    async def _drain(self) -> None:
        """Take no new connections, answer what has arrived, and send sockets to another server."""
        for port in self._ports:
            port.stopListening()
        running = {
            protocol: details["application_instance"]
            for protocol, details in self.connections.items()
            if details.get("application_instance")
        }
        logger.info("Stopping, with %d connections open", len(running))
        for protocol in running:
            if isinstance(protocol, GuardedSocket):
                protocol.application_queue.put_nowait({"type": "server.stopping"})
        if running:
            await asyncio.wait(running.values(), timeout=GRACE_SECONDS)
        # The last answers and broadcasts are still in this process's buffers.
        await asyncio.sleep(0.1)


def _allow_many_sockets() -> None:
    """Most systems start a process with room for 1,024 open files, and let it ask for more."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
