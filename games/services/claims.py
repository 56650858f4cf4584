"""Saying which names in one's imports are one's own."""

from django.db import transaction
from django.dispatch import Signal

from accounts.models import Player
from games.selectors.claims import imported_seats

name_disclaimed = Signal()
"""With `player`, and the `seats` in their imports that they no longer call their own."""


def claim(player: Player, name: str) -> bool:
    """False if no import of theirs has that name. Later imports with it count too."""
    if "\0" in name or not imported_seats(player).filter(name=name).exists():
        return False
    player.claimed_names.get_or_create(name=name)
    return True


@transaction.atomic
def disclaim(player: Player, name: str) -> None:
    if "\0" not in name and player.claimed_names.filter(name=name).delete()[0]:
        name_disclaimed.send(None, player=player, seats=imported_seats(player).filter(name=name))


def merge(guest: Player, account: Player) -> None:
    guest.claimed_names.exclude(name__in=account.claimed_names.values("name")).update(
        player=account
    )
