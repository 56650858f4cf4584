"""This app's part in merging, exporting and erasing a player."""

from typing import Any

from django.db.models import Exists, F, OuterRef

from accounts.models import Player

from .daily import services as daily
from .practice.services import merge_positions


def merge(guest: Player, account: Player) -> None:
    """Give the account whatever the guest has solved and practised."""
    known = account.solved_exercises.filter(
        lesson=OuterRef("lesson"), exercise=OuterRef("exercise")
    )
    guest.solved_exercises.exclude(Exists(known)).update(player=account)
    begun = account.practice_cards.values("blunder")
    guest.practice_cards.exclude(blunder__in=begun).update(player=account)
    merge_positions(guest, account)
    daily.merge(guest, account)


def export(player: Player) -> dict[str, Any]:
    solved = player.solved_exercises.order_by("solved_at", "pk")
    cards = player.practice_cards.order_by("pk").values(
        "streak", "due_at", match=F("blunder__seat__match"), seq=F("blunder__seq")
    )
    positions = player.position_cards.order_by("pk")
    return {
        "solved_exercises": list(solved.values("lesson", "exercise", "solved_at")),
        "practice": list(cards),
        "positions": list(positions.values("deck", "xgid", "cube_in_play", "streak", "due_at")),
        "puzzles": list(player.puzzle_attempts.order_by("day").values("day", "misses", "result")),
    }


def erase(player: Player) -> None:
    player.solved_exercises.all().delete()
    player.practice_cards.all().delete()
    player.position_cards.all().delete()
    player.puzzle_attempts.all().delete()
