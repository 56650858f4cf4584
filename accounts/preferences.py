"""How a player likes the site. Until a visitor has a player, the session keeps their choices."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import pgettext_lazy

from .models import Player

Choices = dict[str, str | bool]

# A chosen "language" is stored too, to follow the account to another device.
DEFAULTS: Choices = {
    "theme": "auto",
    "board": "cafe",
    "mirrored": False,
    "sound": True,
    "pips": True,
    "auto_forced": True,
}

# static/css/board.css has the colours of each.
BOARDS = {
    "cafe": pgettext_lazy("board theme", "Café"),
    "walnut": pgettext_lazy("board theme", "Walnut"),
    "sea": pgettext_lazy("board theme", "Sea"),
    "wine": pgettext_lazy("board theme", "Wine"),
    "contrast": pgettext_lazy("board theme", "High contrast"),
}

_SESSION_KEY = "preferences"


def context(request: HttpRequest) -> dict[str, Any]:
    return {"preferences": DEFAULTS | chosen(request)}


def chosen(request: HttpRequest) -> Choices:
    # An error page can be drawn before the request has a user or a session.
    user = getattr(request, "user", None)
    if isinstance(user, Player):
        return dict(user.preferences)
    return dict(getattr(request, "session", {}).get(_SESSION_KEY, {}))


def choose(request: HttpRequest, changes: Choices) -> None:
    if not isinstance(request.user, Player):
        request.session[_SESSION_KEY] = chosen(request) | changes
        return
    row = Player.objects.filter(pk=request.user.pk)
    with transaction.atomic():
        request.user.preferences = row.select_for_update().get().preferences | changes
        row.update(preferences=request.user.preferences)


def adopt(player: Player, earlier: Choices) -> None:
    """Keep what was chosen before signing in, wherever the player has chosen nothing."""
    if earlier.keys() - player.preferences.keys():
        player.preferences = earlier | player.preferences
        player.save(update_fields=["preferences"])
