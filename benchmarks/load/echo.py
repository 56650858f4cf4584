"""The floor: the site's own server, socket and channel layer, with no database or rules."""

# Models can be imported only once Django is set up.
# ruff: noqa: E402

import sys

import django

django.setup()

from games.live.socket import SiteSocket
from games.rules.codec import Json
from tavlino.operations.server import SiteServer


class Echo(SiteSocket):
    """Acknowledges each message, and echoes it to the sockets that opened the same path."""

    async def opened(self) -> None:
        self.room = self.scope["path"].strip("/")
        await self.join(self.room)

    async def heard(self, text: str) -> None:
        await self.channel_layer.group_send(self.room, {"type": "echo", "text": text})
        await self.send_message({"type": "ack"})

    async def echo(self, message: Json) -> None:
        await self.send(message["text"])


application = Echo.as_asgi()

if __name__ == "__main__":
    server = SiteServer("127.0.0.1", int(sys.argv[1]), lambda _: print("It is ready", flush=True))
    server.application = application
    server.run()
