"""The database work that a server's match sockets do together, a batch at a time."""

import asyncio
import time
from collections.abc import Sequence
from typing import NamedTuple

from django.utils import translation

from games.models import Seat
from games.refusals import Reason, RefusedError
from games.rules.codec import Json
from games.selectors import messages
from games.selectors.presence import live_seats
from games.services import play, presence

from .batches import Batcher
from .database import batched

# Longer than the database lets a frozen server keep a lock.
_LOCK_PATIENCE_SECONDS = 6
_LOCK_RETRY_SECONDS = 0.02


class _View(NamedTuple):
    match_id: str
    language: str


class _Announcement(NamedTuple):
    seat: Seat
    present: bool
    at: int
    """Keeps a seat that comes, goes and comes again from being taken for the same question."""


async def act(attempt: play.Attempt) -> int:
    """Return the match's sequence number once the action is committed, or raise its refusal."""
    give_up = time.monotonic() + _LOCK_PATIENCE_SECONDS
    while (seq := await _actions.ask(attempt)) is None:
        if time.monotonic() > give_up:
            raise RefusedError(Reason.UNAVAILABLE)
        await asyncio.sleep(_LOCK_RETRY_SECONDS)
    return seq


async def seats(match_id: str) -> list[Seat]:
    """Empty unless the match exists and is played here."""
    return await _seats.ask(match_id) or []


async def announce(seat: Seat, *, present: bool) -> None:
    await _announcements.ask(_Announcement(seat, present, time.perf_counter_ns()))


async def snapshot(match_id: str, you: int | None, language: str) -> Json | None:
    """However many sockets ask, a match's snapshot is built once for each language."""
    common = await _snapshots.ask(_View(match_id, language))
    return common and messages.addressed(common, you)


def _announce_all(announcements: Sequence[_Announcement]) -> dict[_Announcement, None]:
    presence.announce_all({each.seat: each.present for each in announcements})
    return {}


def _build_snapshots(views: Sequence[_View]) -> dict[_View, Json]:
    built: dict[_View, Json] = {}
    for language in {view.language for view in views}:
        with translation.override(language):
            found = messages.snapshots([v.match_id for v in views if v.language == language])
        built |= {_View(match_id, language): each for match_id, each in found.items()}
    return built


_actions: Batcher[play.Attempt, int] = batched(play.act_together, as_move=True)
_seats: Batcher[str, list[Seat]] = batched(live_seats)
_announcements: Batcher[_Announcement, None] = batched(_announce_all)
_snapshots: Batcher[_View, Json] = batched(_build_snapshots)
