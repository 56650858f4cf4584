"""Guests play at once, with no form."""

import secrets

from django.contrib.auth import login
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from . import preferences
from .limits import Limit, address
from .models import Player

NEW_GUESTS = Limit("guests", count=2000, seconds=3600)

# Stars, because their names read the same in every language of the site.
_NAMES = ("Altair", "Antares", "Deneb", "Electra", "Mizar", "Polaris", "Rigel", "Vega")


def player_or_guest(request: HttpRequest) -> Player:
    """The visitor's player; one who has none becomes a guest. Call it on POST only."""
    if isinstance(request.user, Player):
        return request.user
    NEW_GUESTS.spend(address(request))
    guest = create_guest()
    preferences.adopt(guest, preferences.chosen(request))
    login(request, guest)
    return guest


def create_guest() -> Player:
    digits = 4
    while True:
        guest = Player(
            username=f"{secrets.choice(_NAMES)} {secrets.randbelow(10**digits):0{digits}}",
            is_guest=True,
        )
        guest.set_unusable_password()
        try:
            with transaction.atomic():
                guest.save()
        except IntegrityError:
            digits += 1
        else:
            return guest
