"""Hints to lobby pages that their lists have changed."""

from django.db import transaction

from games.models import Audience, Challenge
from games.selectors import public_lists
from games.services import outbox

EVERYONE = "lobby"


def group_of(player_id: int) -> str:
    return f"lobby.{player_id}"


def tell(*player_ids: int | None) -> None:
    for player_id in filter(None, player_ids):
        outbox.broadcast(group_of(player_id), {"type": "changed", "yours": True})


def tell_everyone() -> None:
    transaction.on_commit(public_lists.outdate, robust=True)
    outbox.broadcast(EVERYONE, {"type": "changed", "yours": False})


def tell_of(challenge: Challenge) -> None:
    if challenge.audience == Audience.OPEN:
        tell_everyone()
    tell(challenge.challenger_id, challenge.opponent_id)
