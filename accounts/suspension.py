"""A suspended player's browser keeps its session, which is how it is told and kept out."""

from django.contrib.auth import SESSION_KEY
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from .models import Player


class SuspendedError(PermissionDenied):
    """This browser's player is suspended, so it may not become another."""


def applies_to(request: HttpRequest) -> bool:
    if request.user.is_authenticated or SESSION_KEY not in request.session:
        return False
    return Player.objects.filter(pk=request.session[SESSION_KEY], is_active=False).exists()


def refuse_if_suspended(request: HttpRequest) -> None:
    if applies_to(request):
        raise SuspendedError
