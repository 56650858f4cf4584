"""The cache of a site that has Redis."""

import logging
import time
from typing import Any, ClassVar

import redis
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache

logger = logging.getLogger(__name__)

_LIMITS = ("limit:", "allauth:")
"""How the keys of the site's rate limits begin, and those of django-allauth."""
_RETRY_SECONDS = 2

_own_counts = LocMemCache("limits", {"OPTIONS": {"MAX_ENTRIES": 50_000}})


class SharedRedisCache(RedisCache):
    """Under ASGI Django makes a backend for each request; these share their connections.

    While Redis is down, each process counts the rate limits by itself. People can then still sign
    in, and nobody gets to try passwords without a limit. Any other key raises `RedisError`.
    """

    _clients: ClassVar[dict[str, Any]] = {}
    _silent_until: ClassVar[dict[str, float]] = {}

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self._server = server
        vars(self)["_cache"] = self._clients.setdefault(server, self._cache)

    def add(self, key: Any, *args: Any, **kwargs: Any) -> bool:
        return bool(self._call("add", key, *args, **kwargs))

    def get(self, key: Any, *args: Any, **kwargs: Any) -> Any:
        return self._call("get", key, *args, **kwargs)

    def set(self, key: Any, *args: Any, **kwargs: Any) -> None:
        self._call("set", key, *args, **kwargs)

    def incr(self, key: Any, *args: Any, **kwargs: Any) -> int:
        return int(self._call("incr", key, *args, **kwargs))

    def delete(self, key: Any, *args: Any, **kwargs: Any) -> bool:
        # allauth's lock may have been taken here just before Redis returned.
        _own_counts.delete(key)
        return bool(self._call("delete", key, *args, **kwargs))

    def _call(self, method: str, key: str, *args: Any, **kwargs: Any) -> Any:
        try:
            return self._call_redis(method, key, *args, **kwargs)
        except redis.RedisError as error:
            if not key.startswith(_LIMITS):
                raise
            logger.warning("Rate limits are counted by this process alone", exc_info=error)
        return getattr(_own_counts, method)(key, *args, **kwargs)

    def _call_redis(self, method: str, *args: Any, **kwargs: Any) -> Any:
        """Signing in takes a dozen commands, which must not each wait for a frozen Redis."""
        if time.monotonic() < self._silent_until.get(self._server, 0):
            raise redis.TimeoutError("Redis did not answer a moment ago")
        try:
            return getattr(super(), method)(*args, **kwargs)
        except redis.TimeoutError:
            self._silent_until[self._server] = time.monotonic() + _RETRY_SECONDS
            raise
