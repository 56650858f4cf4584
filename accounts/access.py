"""Guests count as signed in; some pages are for accounts alone."""

from django.contrib.auth.decorators import user_passes_test
from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.http import HttpRequest

from .models import Player


def player_of(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def has_account(user: AbstractBaseUser | AnonymousUser) -> bool:
    return isinstance(user, Player) and not user.is_guest


account_required = user_passes_test(has_account)
