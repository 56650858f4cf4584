"""Rate limits, counted in the cache so that every server shares them."""

import logging
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from redis import RedisError

from .refusals import RefusalError

logger = logging.getLogger(__name__)

_IPV6_PREFIX = 64
"""One line to the internet has at least this network, and may use any address in it."""


class RateLimitedError(RefusalError):
    """Too many, too fast. `wait` is the seconds until the allowance returns."""

    def __init__(self, name: str = "", wait: int = 60) -> None:
        sentence = _("That was too much at once. Wait a moment.")
        super().__init__("rate_limited", sentence, HTTPStatus.TOO_MANY_REQUESTS)
        self.args, self.wait = (name,), wait


@dataclass(frozen=True)
class Limit:
    name: str
    count: int
    seconds: int

    def spend(self, who: str | int) -> None:
        """Count one use, or raise if this window's allowance is gone."""
        if self._add(self._key(who), 1) > self.count:
            raise self._refusal()

    @contextmanager
    def reserving(self, who: str | int, amount: int) -> Iterator[None]:
        """Spend several uses on a block. They are given back if it is refused or fails."""
        key = self._key(who)
        try:
            if self._add(key, amount) > self.count:
                raise self._refusal()
            yield
        except BaseException:
            self._add(key, -amount)
            raise

    def _refusal(self) -> RateLimitedError:
        return RateLimitedError(self.name, math.ceil(self.seconds - time.time() % self.seconds))

    def _key(self, who: str | int) -> str:
        return f"limit:{self.name}:{who}:{int(time.time() // self.seconds)}"

    def _add(self, key: str, amount: int) -> int:
        try:
            return amount if cache.add(key, amount, self.seconds) else cache.incr(key, amount)
        except (RedisError, ValueError):
            # A cache that is down must not take the site with it.
            logger.warning("The %s limit could not be counted", self.name)
            return 0


def address(request: HttpRequest) -> str:
    """What a limit by address counts under: an IPv4 address, or an IPv6 visitor's network."""
    given = str(request.META.get("REMOTE_ADDR", ""))
    try:
        parsed = IPv6Address(given)
    except ValueError:
        return given
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), _IPV6_PREFIX), strict=False))
