"""This app's part in merging, exporting and erasing a player."""

from typing import Any

from allauth.account.models import EmailAddress

from .models import Player


def merge(guest: Player, account: Player) -> None:
    """The guest's preferences came along on signing in, so only its row is left."""
    erase(guest)


def export(player: Player) -> dict[str, Any]:
    return {
        "player": {
            "name": player.username,
            "guest": player.is_guest,
            "bot": player.is_bot,
            "email": player.email,
            "addresses": list(EmailAddress.objects.filter(user=player).values("email", "verified")),
            "joined_at": player.date_joined,
            "last_signed_in_at": player.last_login,
            "rating": player.rating,
            "experience": player.experience,
            "preferences": player.preferences,
        },
        "tokens": list(player.tokens.values("name", "scopes", "created_at", "used_on")),
    }


def erase(player: Player) -> None:
    Player.objects.filter(pk=player.pk).delete()
