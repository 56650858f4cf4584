"""Rate limits, counted in the cache so that every server shares them."""

import logging
import time
from dataclasses import dataclass

from django.core.cache import cache
from django.http import HttpRequest
from redis import RedisError

logger = logging.getLogger(__name__)


class RateLimitedError(Exception):
    """Too many, too fast."""


@dataclass(frozen=True)
class Limit:
    name: str
    count: int
    seconds: int

    def spend(self, who: str | int) -> None:
        """Count one use, or raise if this window's allowance is gone."""
        key = f"limit:{self.name}:{who}:{int(time.time() // self.seconds)}"
        try:
            used = 1 if cache.add(key, 1, self.seconds) else cache.incr(key)
        except (RedisError, ValueError):
            # A cache that is down must not take the site with it.
            logger.warning("The %s limit could not be counted", self.name)
            return
        if used > self.count:
            raise RateLimitedError(self.name)


def address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))
