"""Who is calling, what their token allows, and how often they may ask. Cookies do not count."""

from http import HTTPStatus
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja.security import HttpBearer

from accounts import tokens
from accounts.limits import Limit, address
from accounts.models import Player, Scope
from accounts.refusals import RefusalError

from .errors import Error

REQUESTS = Limit("api", count=600, seconds=60)
"""For each player, and without a valid token for each address."""


class _Caller(NamedTuple):
    player: Player | None


class PersonalToken(HttpBearer):
    def __init__(self, scope: Scope, *, is_needed: bool) -> None:
        super().__init__()
        self._scope, self._is_needed = scope, is_needed

    def __call__(self, request: HttpRequest) -> _Caller:
        return self.authenticate(
            request, tokens.secret_in(request.headers.get("Authorization", ""))
        )

    def authenticate(self, request: HttpRequest, token: str) -> _Caller:
        found = tokens.identify(token) if token else None
        REQUESTS.spend(found.player_id if found else address(request))
        if found and self._scope in found.scopes:
            return _Caller(found.player)
        if not found and (token or self._is_needed):
            sentence = _("This needs a valid token. Make one in your preferences.")
            raise RefusalError("unauthorized", sentence, HTTPStatus.UNAUTHORIZED)
        if self._is_needed:
            sentence = _("This needs a token with the scope “%(scope)s”.") % {"scope": self._scope}
            raise RefusalError("missing_scope", sentence, HTTPStatus.FORBIDDEN)
        return _Caller(None)


def public(answer: Any) -> dict[str, Any]:
    """An operation for anyone. A token with `read` also opens its player's private clubs."""
    return {
        "auth": PersonalToken(Scope.READ, is_needed=False),
        "response": _with_errors({HTTPStatus.OK: answer}),
        "openapi_extra": {"security": [{}]},
    }


def needs(scope: Scope, answer: Any, **others: Any) -> dict[str, Any]:
    """An operation for a token. `others` names further statuses, as in `ACCEPTED=Schema`."""
    answers = {HTTPStatus[name]: schema for name, schema in others.items()}
    return {
        "auth": PersonalToken(scope, is_needed=True),
        "response": _with_errors({HTTPStatus.OK: answer, **answers}),
        "openapi_extra": {"x-scope": scope.value},
    }


def viewer(request: HttpRequest) -> Player | None:
    found: _Caller = vars(request)["auth"]
    return found.player


def caller(request: HttpRequest) -> Player:
    player = viewer(request)
    assert player is not None
    return player


def _with_errors(answers: dict[HTTPStatus, Any]) -> dict[int, Any]:
    refusals = dict.fromkeys((400, 401, 403, 404, 409, 410, 413, 429, 503), Error)
    return {int(status): schema for status, schema in answers.items()} | refusals
