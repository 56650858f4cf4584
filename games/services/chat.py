"""The players' chat."""

from contextlib import suppress

from django.db import IntegrityError, transaction

from accounts.limits import Limit
from games.models import ChatMessage, Match
from games.refusals import Reason, RefusedError
from games.selectors.blocks import seats_are_apart

from . import outbox

CHAT_LIMIT = Limit("chat", count=30, seconds=60)


def say(match_id: str, seat: int, text: str, key: str = "") -> None:
    """A line that is sent again with the same key is stored once."""
    line = ChatMessage(match_id=match_id, seat=seat, text=text, key=key)
    if key and ChatMessage.objects.filter(match=match_id, seat=seat, text=text, key=key).exists():
        return
    if not Match.objects.get(pk=match_id).regime.is_remote or seats_are_apart(match_id):
        raise RefusedError(Reason.CHAT_CLOSED)
    CHAT_LIMIT.spend(f"{match_id}:{seat}")
    # Two tabs may send it again at the same moment.
    with suppress(IntegrityError), transaction.atomic():
        line.save()
        outbox.tell_match(match_id, lambda: {"type": "chat", **line.as_json}, seated_only=True)
