"""The players' chat."""

from accounts.limits import Limit
from games.models import ChatMessage
from games.refusals import Reason, RefusedError
from games.selectors.blocks import seats_are_apart
from games.selectors.presence import ai_levels

from . import outbox

CHAT_LIMIT = Limit("chat", count=30, seconds=60)


def say(match_id: str, seat: int, text: str) -> None:
    if any(ai_levels(match_id)) or seats_are_apart(match_id):
        raise RefusedError(Reason.CHAT_CLOSED)
    CHAT_LIMIT.spend(f"{match_id}:{seat}")
    ChatMessage.objects.create(match_id=match_id, seat=seat, text=text)
    message = {"type": "chat", "seat": seat, "text": text}
    outbox.tell_match(match_id, lambda: message, seated_only=True)
