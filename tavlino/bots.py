"""Turning an account into a bot, which cannot be undone."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.refusals import RefusalError
from games.services.lobby import challenges


def has_played(player: Player) -> bool:
    """A place in a tournament counts, since it may have been played over a real board."""
    return any(own.exists() for own in (player.seats, player.entries, player.claimed_entries))


@transaction.atomic
def become(player: Player) -> None:
    """Only with no matches, so that none of a bot's was ever shown as a person's."""
    held = Player.objects.select_for_update().get(pk=player.pk)
    if held.is_bot:
        return
    if held.is_guest or has_played(held):
        sentence = _("Only an account that has no matches can become a bot. Create a new one.")
        raise RefusalError("has_matches", sentence)
    Player.objects.filter(pk=player.pk).update(is_bot=True)
    challenges.withdraw_all(player)
