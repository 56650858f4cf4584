"""Hints to lobby pages that their lists have changed."""

from games.models import Audience, Challenge
from games.services import outbox

EVERYONE = "lobby"


def group_of(player_id: int) -> str:
    return f"lobby.{player_id}"


def tell(*player_ids: int | None) -> None:
    for player_id in filter(None, player_ids):
        outbox.broadcast(group_of(player_id), {"type": "changed", "yours": True})


def tell_everyone() -> None:
    outbox.broadcast(EVERYONE, {"type": "changed", "yours": False})


def tell_of(challenge: Challenge) -> None:
    tell(challenge.challenger_id, challenge.opponent_id)
    if challenge.audience == Audience.OPEN:
        tell_everyone()
