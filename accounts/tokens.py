"""Personal tokens, with which a program acts for a player."""

import hashlib
import secrets
from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from .models import Player, Scope, Token
from .refusals import RefusalError

MOST_TOKENS = 20
_PREFIX = "tav_"


@transaction.atomic
def create(player: Player, name: str, scopes: Iterable[str]) -> Token:
    """It has no secret yet, so that the answer to a form, which is kept, need not carry one."""
    Player.objects.select_for_update(no_key=True).get(pk=player.pk)
    if player.tokens.count() >= MOST_TOKENS:
        sentence = _("You can have up to %(most)s tokens. Revoke one first.")
        raise RefusalError("too_many_tokens", sentence % {"most": MOST_TOKENS})
    return player.tokens.create(name=name, scopes=[each for each in Scope.values if each in scopes])


def issue(token: Token) -> str | None:
    """Make its secret. Only the first call gets one."""
    secret = _PREFIX + secrets.token_urlsafe(32)
    is_first = Token.objects.filter(pk=token.pk, digest=None).update(digest=_digest(secret))
    return secret if is_first else None


def secret_in(authorization: str) -> str:
    """Empty for a header of another kind, such as a proxy's own password."""
    scheme, _space, secret = authorization.partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def identify(secret: str) -> Token | None:
    """None also if its player is suspended."""
    found = Token.objects.filter(digest=_digest(secret), player__is_active=True)
    token = found.select_related("player").first()
    if token and token.used_on != (today := timezone.localdate()):
        Token.objects.filter(pk=token.pk).update(used_on=today)
    return token


def _digest(secret: str) -> str:
    """A fast hash is enough for 256 random bits."""
    return hashlib.sha256(secret.encode()).hexdigest()
