"""The client's address and scheme, as far as trusted proxies vouch for them."""

import logging
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings

logger = logging.getLogger(__name__)

Scope = dict[str, Any]
_FOR, _PROTO = b"x-forwarded-for", b"x-forwarded-proto"
_SECURE = {"http": "https", "websocket": "wss"}


def resolve(scope: Scope) -> Scope:
    """The scope as if the client had connected directly. Nothing after this sees the headers."""
    hops, schemes = _values(scope, _FOR), _values(scope, _PROTO)
    if not hops and not schemes:
        return scope
    scope = scope | {
        "headers": [each for each in scope["headers"] if each[0] not in (_FOR, _PROTO)]
    }
    client = _address(scope["client"][0]) if scope.get("client") else None
    if client is None or not _is_proxy(client):
        _warn_once()
        return scope
    # Each proxy appends its own peer, so all that lies left of the first stranger is hearsay.
    while hops and _is_proxy(client) and (earlier := _address(hops.pop())):
        client = earlier
    scope["client"] = [str(client), 0]
    if schemes[-1:] == ["https"]:
        scope["scheme"] = _SECURE[scope["type"]]
    return scope


def _values(scope: Scope, header: bytes) -> list[str]:
    lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [word.strip().lower() for line in lines for word in line.split(",")]


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_proxy(address: IPv4Address | IPv6Address) -> bool:
    return any(address in network for network in settings.TRUSTED_PROXIES)


@cache
def _warn_once() -> None:
    logger.warning("X-Forwarded headers came from outside TAVLINO_PROXIES, and were ignored")
