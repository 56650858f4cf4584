"""The ASGI application: Django for pages, Channels for sockets."""

import os
import warnings
from typing import Any

from channels.layers import get_channel_layer
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import get_resolver, re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tavlino.settings")
pages = get_asgi_application()

from clubs import live as clubs  # noqa: E402
from games.live import lifeline, routing  # noqa: E402
from games.live.socket import NoSuchSocket  # noqa: E402
from tavlino.operations import finishing, ping, proxies  # noqa: E402

# WhiteNoise streams files synchronously. They are small, so Django may read them whole.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

# Loaded now, or the first sockets could miss their handshake.
get_resolver().check()
get_channel_layer()

_sockets = URLRouter(
    [*routing.urlpatterns, *clubs.urlpatterns, re_path("", NoSuchSocket.as_asgi())]
)
_router = ProtocolTypeRouter({"http": finishing.finishes_posts(pages), "websocket": _sockets})


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    # Daphne has no start-up event, so under its own command the first request starts these.
    lifeline.start()
    if scope["type"] == "http" and scope["path"] == ping.PATH:
        await ping.answer(send)
    else:
        await _router(proxies.resolve(scope), receive, send)
