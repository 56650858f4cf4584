"""The peer: Channels as its tutorial has it, with no database, rules or sign-in."""

import os
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

_LAYER = {
    "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
    "CONFIG": {"hosts": [os.environ["REDIS_URL"]]},
}
settings.configure(CHANNEL_LAYERS={"default": _LAYER})


class Echo(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Echoes each message to the sockets that opened the same path."""

    async def connect(self) -> None:
        self.room = self.scope["path"].strip("/")
        await self.channel_layer.group_add(self.room, self.channel_name)
        await self.accept()

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.room, self.channel_name)

    async def receive(self, text_data: str) -> None:
        await self.channel_layer.group_send(self.room, {"type": "echo", "text": text_data})

    async def echo(self, message: dict[str, Any]) -> None:
        await self.send(message["text"])


application = Echo.as_asgi()
