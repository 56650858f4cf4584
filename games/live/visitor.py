"""What a socket's handshake says about who opened it."""

from importlib import import_module
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils.translation import get_language_from_request

from accounts.models import Player

Scope = dict[str, Any]


def is_same_origin(scope: Scope) -> bool:
    """Cookies go with a socket from any page, so only the site's own pages may open one."""
    origin = _header(scope, b"origin")
    host = _header(scope, b"host").lower()
    domain, _ = split_domain_port(host)
    schemes = ("https",) if settings.HTTPS else ("http", "https")
    is_ours = bool(domain) and validate_host(domain, settings.ALLOWED_HOSTS)
    return is_ours and any(origin.lower() == f"{scheme}://{host}" for scheme in schemes)


def language(scope: Scope) -> str:
    asked = parse_qs(scope["query_string"].decode("latin-1")).get("lang", [""])[0]
    if asked in dict(settings.LANGUAGES):
        return str(asked)
    return get_language_from_request(_request(scope))


def player(scope: Scope) -> Player | None:
    request = _request(scope)
    store = import_module(settings.SESSION_ENGINE).SessionStore
    request.session = store(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    user = get_user(request)
    return user if isinstance(user, Player) else None


def _request(scope: Scope) -> HttpRequest:
    request = HttpRequest()
    request.COOKIES = parse_cookie(_header(scope, b"cookie"))
    request.META["HTTP_ACCEPT_LANGUAGE"] = _header(scope, b"accept-language")
    return request


def _header(scope: Scope, name: bytes) -> str:
    return str(dict(scope["headers"]).get(name, b"").decode("latin-1"))
