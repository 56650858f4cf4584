"""A request that changes something runs to its end, even if its client has gone.

A second tap makes the browser drop the first request. Django would then cancel it between the view
and the saving of the session, with its work done and its answer unrecorded.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

_Application = Callable[[Any, Any, Any], Awaitable[None]]

# The event loop keeps only weak references to its tasks.
_running: set[asyncio.Future[None]] = set()


def finishes_posts(application: _Application) -> _Application:
    async def serve(scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["method"] != "POST":
            await application(scope, receive, send)
            return
        has_arrived = False

        async def receive_body() -> Any:
            nonlocal has_arrived
            if has_arrived:
                await asyncio.Event().wait()
            message = await receive()
            has_arrived = message["type"] == "http.request" and not message.get("more_body")
            return message

        work = asyncio.ensure_future(application(scope, receive_body, send))
        _running.add(work)
        work.add_done_callback(_running.discard)
        # Daphne cancels what is still running ten seconds after its client left.
        await asyncio.shield(work)

    return serve
