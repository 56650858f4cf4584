"""The socket of one match."""

import logging
import time

from django.utils import translation

from accounts.limits import RateLimitedError
from accounts.models import Scope
from games import wording
from games.models import Seat
from games.refusals import SENTENCES, Reason, RefusedError
from games.rules.codec import Json
from games.rules.errors import RuleError
from games.services import outbox

from . import metrics, pulse, requests, roll_call, shared
from .database import query
from .notice_socket import SocketWithNotices
from .socket import OUTAGES, Close

logger = logging.getLogger(__name__)

# The close code of a connection that ended with no closing handshake.
_BROKEN = 1006


class MatchSocket(SocketWithNotices):
    token_scope = Scope.PLAY
    match_id = ""
    seat: Seat | None = None
    line: roll_call.Line | None = None
    """A seat's connection, where the server lets it be pinged."""

    async def opened(self) -> None:
        match_id = self.scope["url_route"]["kwargs"]["match_id"]
        seats = await shared.seats(match_id)
        if not seats:
            await self.hang_up(Close.NOT_FOUND)
            return
        self.match_id = match_id
        if self.player_id:
            self.seat = next((seat for seat in seats if seat.player_id == self.player_id), None)
        # Subscribed before the snapshot is read, so that nothing can fall between the two.
        await self.join(outbox.match_group(match_id))
        pulse.add(self)
        if self.seat and self.player_id:
            if line := self.scope.get("line"):
                self.line = line
                roll_call.players.join(line, self.player_id)
            await shared.announce(self.seat, present=True)
        await self._send_snapshot()
        self.follow_notices()

    async def disconnect(self, code: int | None) -> None:
        if self.line:
            roll_call.players.leave(self.line, said_goodbye=code != _BROKEN)
        await super().disconnect(code)

    async def closed(self) -> None:
        was_last_tab = pulse.remove(self)
        if self.seat and was_last_tab:
            await shared.announce(self.seat, present=False)

    async def heard(self, text: str) -> None:
        start = time.perf_counter()
        message: Json = {}
        try:
            message = requests.decode(text)
            seq = await self._serve(message)
        except (RuleError, RefusedError) as error:
            await self._refuse(message, error)
        except RateLimitedError:
            await self._refuse(message, RefusedError(Reason.RATE_LIMITED))
        except OUTAGES as error:
            logger.warning("Match %s could not take a message: %r", self.match_id, error)
            await self._refuse(message, RefusedError(Reason.UNAVAILABLE))
        else:
            if seq is not None:
                metrics.ACTION_SECONDS.observe(time.perf_counter() - start)
            if message.get("id"):
                await self.send_message({"type": "ack", "id": message["id"], "seq": seq})

    async def forward(self, frame: Json) -> None:
        if self.seat or not frame["seated_only"]:
            await self.send(frame["text"])

    async def refresh(self, message: Json) -> None:
        await self._send_snapshot()

    async def _serve(self, message: Json) -> int | None:
        if message.get("type") == "ping":
            return None
        if message.get("type") == "sync":
            metrics.RESYNCS.inc()
            await self._send_snapshot()
            await self.notices_changed(message)
            return None
        if self.notices and self.notices.hear(message):
            return None
        if self.seat is None:
            raise RefusedError(Reason.NOT_SEATED)
        seat = requests.acting_seat(message, self.seat)
        if attempt := requests.attempt_in(message, self.match_id, seat):
            return await shared.act(attempt)
        return await query(requests.call_for(message, self.match_id, seat))

    async def _send_snapshot(self) -> None:
        you = self.seat.number if self.seat else None
        if snapshot := await shared.snapshot(self.match_id, you, self.language):
            await self.send_message(snapshot)
        else:
            await self.hang_up(Close.NOT_FOUND)

    async def _refuse(self, message: Json, error: RuleError | RefusedError) -> None:
        with translation.override(self.language):
            if isinstance(error, RuleError):
                code, sentence = str(error.rule), wording.explain(error)
            else:
                code, sentence = str(error.reason), str(SENTENCES[error.reason])
        metrics.REFUSALS.labels(code).inc()
        await self.send_message(
            {"type": "refused", "id": message.get("id"), "code": code, "message": sentence}
        )
