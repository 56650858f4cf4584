"""Pages follow Django's language cookie; an account carries its language to a new device."""

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation

from .models import Player


def preferred_by(player: Player) -> translation.override:
    return translation.override(player.preferences.get("language") or translation.get_language())


def remember(response: HttpResponse) -> None:
    """Make the active language this browser's."""
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        translation.get_language(),
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.LANGUAGE_COOKIE_SECURE,
        samesite="Lax",
    )
