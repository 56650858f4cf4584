"""Guests count as signed in; some pages are for accounts alone."""

from django.contrib.auth.decorators import user_passes_test
from django.contrib.auth.models import AbstractBaseUser, AnonymousUser

from .models import Player


def has_account(user: AbstractBaseUser | AnonymousUser) -> bool:
    return isinstance(user, Player) and not user.is_guest


account_required = user_passes_test(has_account)
