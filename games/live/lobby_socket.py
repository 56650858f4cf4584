"""The socket of the lobby and of an invitation's page: hints out, signs of life in."""

import re

from games.refusals import RefusedError
from games.rules.codec import Json
from games.services.lobby import news, pairing

from . import requests
from .database import query
from .socket import SiteSocket

_CODE = re.compile(r"[A-Za-z0-9]{1,16}")

# A refresh of the lists costs as much as ten moves, so a crowd shares so many and no more.
REFRESHES_A_SECOND = 6
SLOWEST_PACE_MS = 60_000

_pages: set["LobbySocket"] = set()


class LobbySocket(SiteSocket):
    attending = ""
    """The open challenge that this page keeps alive."""

    async def opened(self) -> None:
        _pages.add(self)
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
        pace = min(1000 * len(_pages) // REFRESHES_A_SECOND, SLOWEST_PACE_MS)
        await self.send_message({"type": "heartbeat", "pace": pace})

    async def closed(self) -> None:
        _pages.discard(self)
        if self.player_id and self.attending:
            await query(pairing.leave, self.player_id, self.attending)

    async def changed(self, message: Json) -> None:
        await self.send_message(message)
