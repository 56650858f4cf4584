"""What a socket's handshake says about who opened it."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY, get_user
from django.contrib.sessions.models import Session
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import get_language_from_request

from accounts import tokens
from accounts.models import Player

from .batches import Batcher
from .database import batched

Scope = dict[str, Any]


def is_same_origin(scope: Scope) -> bool:
    """Cookies go with a socket from any page, so only the site's own pages may open one."""
    origin = _header(scope, b"origin")
    host = _header(scope, b"host").lower()
    domain, _ = split_domain_port(host)
    schemes = ("https",) if settings.HTTPS else ("http", "https")
    is_ours = bool(domain) and validate_host(domain, settings.ALLOWED_HOSTS)
    return is_ours and any(origin.lower() == f"{scheme}://{host}" for scheme in schemes)


def token_secret(scope: Scope) -> str:
    """A browser cannot add this header to a socket, so one that has it needs no `Origin`."""
    return tokens.secret_in(_header(scope, b"authorization"))


def language(scope: Scope) -> str:
    asked = parse_qs(scope["query_string"].decode("latin-1")).get("lang", [""])[0]
    if asked in dict(settings.LANGUAGES):
        return str(asked)
    return get_language_from_request(_request(scope))


def player(scope: Scope) -> Player | None:
    return _player_of(_session_key(scope))


async def player_id(scope: Scope) -> int | None:
    """The same player's key, read along with those of the other sockets that are connecting."""
    session_key = _session_key(scope)
    return await _player_ids.ask(session_key) if session_key else None


def _player_of(session_key: str | None) -> Player | None:
    request = HttpRequest()
    request.session = _session_store()(session_key)
    user = get_user(request)
    return user if isinstance(user, Player) else None


def _identify(session_keys: Sequence[str]) -> dict[str, int]:
    """Two queries settle every session that is plainly good. Django judges the others."""
    stored = Session.objects.filter(pk__in=session_keys, expire_date__gt=timezone.now())
    decode = _session_store()().decode
    sessions = {key: decode(data) for key, data in stored.values_list("pk", "session_data")}
    claims = {key: int(each[SESSION_KEY]) for key, each in sessions.items() if SESSION_KEY in each}
    players = Player.objects.filter(is_active=True).only("password").in_bulk(claims.values())
    found = {}
    for key, claimed in claims.items():
        if claimed in players and _vouches_for(sessions[key], players[claimed]):
            found[key] = claimed
        elif judged := _player_of(key):
            found[key] = judged.pk
    return found


def _vouches_for(session: dict[str, Any], claimed: Player) -> bool:
    return session.get(BACKEND_SESSION_KEY) in settings.AUTHENTICATION_BACKENDS and (
        constant_time_compare(session.get(HASH_SESSION_KEY, ""), claimed.get_session_auth_hash())
    )


_player_ids: Batcher[str, int] = batched(_identify)


def _session_store() -> Any:
    return import_module(settings.SESSION_ENGINE).SessionStore


def _session_key(scope: Scope) -> str | None:
    key = parse_cookie(_header(scope, b"cookie")).get(settings.SESSION_COOKIE_NAME, "")
    # PostgreSQL refuses a NUL, which would fail the whole batch.
    return key if key.isalnum() else None


def _request(scope: Scope) -> HttpRequest:
    request = HttpRequest()
    request.COOKIES = parse_cookie(_header(scope, b"cookie"))
    request.META["HTTP_ACCEPT_LANGUAGE"] = _header(scope, b"accept-language")
    return request


def _header(scope: Scope, name: bytes) -> str:
    return str(dict(scope["headers"]).get(name, b"").decode("latin-1"))
