"""Whether the site has its engine. The AI's worker finds out, and leaves a note in the cache."""

from django.core.cache import cache
from django.utils.translation import gettext as _
from redis import RedisError

NOTE = "engine:works"


def engine_available() -> bool:
    """True unless the worker found none: a worker that has yet to answer may only be slow."""
    try:
        return bool(cache.get(NOTE, True))
    except RedisError:
        return True


def why_unanswered() -> str:
    if engine_available():
        return _("The engine is not answering. Try again in a moment.")
    return _(
        "The AI is not available here, because its engine is not installed on this server. "
        "You can still play other people."
    )
