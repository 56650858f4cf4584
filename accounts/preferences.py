"""How a player likes the site. The language is Django's own cookie."""

from typing import Any

from django.http import HttpRequest

DEFAULTS: dict[str, str | bool] = {
    "theme": "auto",
    "mirrored": False,
    "sound": True,
    "pips": True,
    "auto_forced": True,
}


def context(request: HttpRequest) -> dict[str, Any]:
    return {"preferences": DEFAULTS | getattr(getattr(request, "user", None), "preferences", {})}
