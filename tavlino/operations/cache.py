"""The cache of a site that has Redis."""

from typing import Any, ClassVar

from django.core.cache.backends.redis import RedisCache


class SharedRedisCache(RedisCache):
    """Under ASGI Django makes a backend for each request; these share their connections."""

    _clients: ClassVar[dict[str, Any]] = {}

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        vars(self)["_cache"] = self._clients.setdefault(server, self._cache)
