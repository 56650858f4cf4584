"""Work on a whole match or a large form, which can take a page's thread seconds.

Visitors take turns at it (`games.services.turns`), and what cannot change is built only once.
"""

import json
import threading
import zlib
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager

from django.http import HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page

from accounts.limits import address
from games.models import Match
from games.selectors.dice import dice_record
from games.services.turns import long_job, short_job

LARGE_FORM_BYTES = 64 * 1024
KEPT_BYTES = 32 * 1024 * 1024
LONG_MATCH_RECORDS = 3000
"""More than a match to 25 points has."""

_ENTRY_BYTES = 500
"""Allows for an entry's key and its place in the table."""


class _Shelf:
    """Compressed values, within a total size. The one that was used longest ago goes first."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._entries: OrderedDict[Hashable, bytes] = OrderedDict()
        self._size = 0

    def get(self, key: Hashable) -> bytes | None:
        with self._lock:
            if (packed := self._entries.get(key)) is None:
                return None
            self._entries.move_to_end(key)
        return zlib.decompress(packed)

    def add(self, key: Hashable, value: bytes) -> None:
        packed = zlib.compress(value, level=1)
        with self._lock:
            self._entries[key] = packed
            self._size += len(packed) + _ENTRY_BYTES
            while self._size > KEPT_BYTES:
                self._size -= len(self._entries.popitem(last=False)[1]) + _ENTRY_BYTES


_shelf = _Shelf()


def turn(request: HttpRequest, *, is_long: bool) -> AbstractContextManager[None]:
    return (long_job if is_long else short_job)(address(request))


def built_once(
    request: HttpRequest, match: Match, variant: Hashable, build: Callable[[], bytes]
) -> bytes:
    """Something made from a finished match's records. `variant` names all else that it depends on.

    The caller has just read the match, so a deleted one is never served from here.
    """
    key = (match.id, match.finished_at, match.seq, variant)
    if (found := _shelf.get(key)) is not None:
        return found
    with turn(request, is_long=match.seq > LONG_MATCH_RECORDS):
        if (found := _shelf.get(key)) is None:
            _shelf.add(key, found := build())
        return found


def dice_json(request: HttpRequest, match: Match) -> bytes:
    def build() -> bytes:
        return json.dumps(dice_record(match)).encode()

    # The seed is the last thing to change, a moment after the end.
    return built_once(request, match, "dice", build) if match.revealed_seed else build()


def answered_in_turn(
    request: HttpRequest, match: Match, answer: Callable[[], HttpResponse]
) -> HttpResponse:
    """A long match's page has megabytes to render and compress, even with its parts ready made."""
    if match.seq <= LONG_MATCH_RECORDS:
        return answer()
    with turn(request, is_long=True):
        return gzip_page(conditional_page(lambda _: answer()))(request)
