"""The socket that brings a player's notices to any page but a match's."""

from collections.abc import Sequence

from accounts.models import Scope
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
        may_read = self.token is None or Scope.READ in self.token.scopes
        if self.player_id and may_read and not self._is_closing:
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
    token_scope = Scope.READ

    async def opened(self) -> None:
        if not self.player_id:
            await self.hang_up(Close.NO_PLAYER)
            return
        self.follow_notices()
        await (self.token_holds() if self.token else _online.ask(self.player_id))

    async def token_holds(self) -> None:
        # A bot is online for as long as it listens. A person's program is not the person.
        if self.token and self.token.player.is_bot:
            await _online.ask(self.token.player_id)

    async def heard(self, text: str) -> None:
        try:
            message = requests.decode(text)
        except RefusedError:
            return
        if self.notices and not self.notices.hear(message):
            # A broadcast may have been lost.
            self.notices.refresh()
            if self.player_id and not (self.token or message.get("away")):
                await _online.ask(self.player_id)
            await self.send_message({"type": "heartbeat"})


def _note_online(player_ids: Sequence[int]) -> dict[int, None]:
    presence.note_online(player_ids)
    return {}


_online: Batcher[int, None] = batched(_note_online, spacing=0.25, largest=500)
