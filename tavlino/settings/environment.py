"""Reading the environment. A missing or wrong value stops start-up with one line that names it."""

import math
import os
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NoReturn, TypeVar
from urllib.parse import urlsplit

import platformdirs

T = TypeVar("T")
Number = TypeVar("Number", int, float)

_FLAGS = dict.fromkeys(("1", "on", "true", "yes"), True) | dict.fromkeys(
    ("0", "off", "false", "no"), False
)


def refuse(name: str, complaint: str) -> NoReturn:
    # Django would bury an ImproperlyConfigured under a traceback.
    raise SystemExit(f"{name} {complaint}")


def parsed(name: str, default: str, parse: Callable[[str], T], expected: str) -> T:
    try:
        return parse(os.environ.get(name, "").strip() or default)
    except (ValueError, LookupError, OSError):
        # The value may hold a password, so it is not repeated.
        refuse(name, f"must be {expected}")


def words(name: str, default: str = "") -> list[str]:
    text = os.environ.get(name) or default
    return [word.strip() for word in text.split(",") if word.strip()]


def flag(name: str, default: bool) -> bool:
    return parsed(name, str(default), lambda text: _FLAGS[text.lower()], "on or off")


def number(name: str, default: Number, least: Number) -> Number:
    kind = type(default)
    expected = f"a {'whole ' if kind is int else ''}number from {least:g} up"
    value = parsed(name, str(default), kind, expected)
    if not least <= value < math.inf:
        refuse(name, f"must be {expected}")
    return value


def _url(name: str, schemes: Collection[str], example: str) -> str:
    def check(url: str) -> str:
        parts = urlsplit(url)
        if url and (parts.scheme not in schemes or parts.port == 0):
            raise ValueError
        return url

    return parsed(name, "", check, f"an address such as {example}")


DATA_DIR = Path(os.environ.get("TAVLINO_DATA") or platformdirs.user_data_dir("tavlino"))
DATABASE_URL = _url(
    "DATABASE_URL", ("postgres", "postgresql"), "postgresql://user:password@host:5432/tavlino"
)
REDIS_URL = _url("REDIS_URL", ("redis", "rediss"), "redis://host:6379/0")
if REDIS_URL and not DATABASE_URL:
    refuse("DATABASE_URL", "must be set when REDIS_URL is: several processes need PostgreSQL")

EMBEDDED = not REDIS_URL
"""Without Redis, one process holds the sockets, the task queue and the workers."""
