"""Merging, exporting and erasing a player, composed from one function of each kind in each app."""

from typing import Any

from django.db import transaction

from accounts import players as accounts
from accounts.models import Player
from clubs import players as clubs
from games.services import players as games
from notices import players as notices
from tutorial import players as tutorial

from .panel import personal as panel

EXPORT_VERSION = 1

# Last comes the app that deletes the player's own row.
_APPS = (panel, clubs, games, tutorial, notices, accounts)


@transaction.atomic
def merge(guest: Player, account: Player) -> None:
    for app in _APPS:
        app.merge(guest, account)


def export(player: Player) -> dict[str, Any]:
    data: dict[str, Any] = {"version": EXPORT_VERSION}
    for app in reversed(_APPS):
        data |= app.export(player)
    return data


@transaction.atomic
def erase(player: Player) -> None:
    for app in _APPS:
        app.erase(player)
