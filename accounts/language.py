"""Pages follow the language that the player chose, or else Django's language cookie."""

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation

from .models import Player


def preferred_by(player: Player) -> str:
    return str(player.preferences.get("language") or translation.get_language())


def remember(response: HttpResponse, code: str) -> None:
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.LANGUAGE_COOKIE_SECURE,
        samesite="Lax",
    )
