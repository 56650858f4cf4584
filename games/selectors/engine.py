"""Whether the site has its engine. The AI's worker finds out, and leaves a note in the cache."""

from django.core.cache import cache
from redis import RedisError

NOTE = "engine:works"


def engine_available() -> bool:
    """True unless the worker found none: a worker that has yet to answer may only be slow."""
    try:
        return bool(cache.get(NOTE, True))
    except RedisError:
        return True
