"""The socket that brings a player's notices to any page but a match's."""

from collections.abc import Sequence

from games.refusals import RefusedError
from games.rules.codec import Json
from games.services import presence

from . import requests
from .batches import Batcher
from .database import batched
from .notice_feed import NoticeFeed
from .socket import Close, SiteSocket


class SocketWithNotices(SiteSocket):
    notices: NoticeFeed | None = None

    def follow_notices(self) -> None:
        if self.player_id and not self._is_closing:
            self.notices = NoticeFeed(self, self.player_id)
            self.notices.refresh()

    async def notices_changed(self, message: Json) -> None:
        if self.notices:
            self.notices.refresh()

    async def disconnect(self, code: int | None) -> None:
        if self.notices:
            self.notices.stop()
            self.notices = None
        await super().disconnect(code)


class NoticeSocket(SocketWithNotices):
    async def opened(self) -> None:
        if not self.player_id:
            await self.hang_up(Close.NO_PLAYER)
            return
        self.follow_notices()
        await _online.ask(self.player_id)

    async def heard(self, text: str) -> None:
        try:
            message = requests.decode(text)
        except RefusedError:
            return
        if self.notices and not self.notices.hear(message):
            # A broadcast may have been lost.
            self.notices.refresh()
            if self.player_id and not message.get("away"):
                await _online.ask(self.player_id)
            await self.send_message({"type": "heartbeat"})


def _note_online(player_ids: Sequence[int]) -> dict[int, None]:
    presence.note_online(player_ids)
    return {}


_online: Batcher[int, None] = batched(_note_online, spacing=0.25, largest=500)
