"""The socket of the lobby and of an invitation's page: hints out, signs of life in."""

import re

from games.refusals import RefusedError
from games.rules.codec import Json
from games.services.lobby import news, pairing

from . import requests
from .database import query
from .socket import SiteSocket

_CODE = re.compile(r"[A-Za-z0-9]{1,16}")


class LobbySocket(SiteSocket):
    attending = ""
    """The open challenge that this page keeps alive."""

    async def opened(self) -> None:
        await self.join(news.EVERYONE)
        if self.player_id:
            await self.join(news.group_of(self.player_id))
        # Whatever happened before the groups were joined is found by looking now.
        await self.changed({"type": "changed", "yours": True})

    async def heard(self, text: str) -> None:
        try:
            code = requests.decode(text).get("challenge")
        except RefusedError:
            return
        if self.player_id and isinstance(code, str) and _CODE.fullmatch(code):
            self.attending = code
            await query(pairing.attend, self.player_id, code)
        await self.send_message({"type": "heartbeat"})

    async def closed(self) -> None:
        if self.player_id and self.attending:
            await query(pairing.leave, self.player_id, self.attending)

    async def changed(self, message: Json) -> None:
        await self.send_message(message)
