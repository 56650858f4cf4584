"""Guests play at once, with no form."""

import secrets

from django.contrib.auth import SESSION_KEY, login
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from . import browsers, preferences, suspension
from .limits import Limit, address
from .models import Player

NEW_GUESTS = Limit("guests", count=2000, seconds=3600)

# Stars, because their names read the same in every language of the site.
_NAMES = ("Altair", "Antares", "Deneb", "Electra", "Mizar", "Polaris", "Rigel", "Vega")


def player_or_guest(request: HttpRequest) -> Player:
    """The visitor's player; one who has none becomes a guest. Call it on POST only."""
    if isinstance(request.user, Player):
        return request.user
    suspension.refuse_if_suspended(request)
    NEW_GUESTS.spend(address(request))
    guest = create_guest(browsers.key(request))
    if not guest.is_active:
        raise suspension.SuspendedError
    _sign_in(request, guest)
    return guest


def recover_guest(request: HttpRequest) -> None:
    """Sign a browser in as the guest made for it, if it never got that guest's session cookie."""
    browser = browsers.key(request)
    if browser is None or SESSION_KEY in request.session:
        return
    if guest := Player.objects.filter(browser=browser, is_guest=True, is_active=True).first():
        _sign_in(request, guest)


def create_guest(browser: str | None = None) -> Player:
    """Requests that one browser sends together all get the same guest."""
    digits = 4
    while True:
        guest = Player(
            username=f"{secrets.choice(_NAMES)} {secrets.randbelow(10**digits):0{digits}}",
            is_guest=True,
            browser=browser,
        )
        guest.set_unusable_password()
        try:
            with transaction.atomic():
                guest.save()
        except IntegrityError:
            if browser and (made := Player.objects.filter(browser=browser).first()):
                return made
            digits += 1
        else:
            return guest


def _sign_in(request: HttpRequest, guest: Player) -> None:
    preferences.adopt(guest, preferences.chosen(request))
    csrf_secret = request.META.get("CSRF_COOKIE")
    login(request, guest)
    # A new secret would spoil the requests that are already on their way.
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret
