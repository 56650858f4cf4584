"""This app's part in merging, exporting and erasing a player."""

from typing import Any

from django.db.models import Exists, OuterRef

from accounts.models import Player


def merge(guest: Player, account: Player) -> None:
    """Give the account whatever the guest has solved."""
    known = account.solved_exercises.filter(
        lesson=OuterRef("lesson"), exercise=OuterRef("exercise")
    )
    guest.solved_exercises.exclude(Exists(known)).update(player=account)


def export(player: Player) -> dict[str, Any]:
    solved = player.solved_exercises.order_by("solved_at", "pk")
    return {"solved_exercises": list(solved.values("lesson", "exercise", "solved_at"))}


def erase(player: Player) -> None:
    player.solved_exercises.all().delete()
