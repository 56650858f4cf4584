"""How long the site was down, and what the clocks read without that time."""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any

from games.models import Heartbeat, Holiday, Outage, SeatOutage, Server
from games.rules.clock import Clock

LONGEST_NORMAL_GAP = timedelta(seconds=3)
MILLISECOND = timedelta(milliseconds=1)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

_Place = tuple[str, int | None]
"""A match's ID and a seat's number."""
_Spans = dict[_Place | None, list[tuple[datetime, datetime]]]


def to_milliseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // MILLISECOND


def from_milliseconds(milliseconds: int) -> datetime:
    return _EPOCH + milliseconds * MILLISECOND


def last_beat() -> datetime | None:
    return Heartbeat.objects.values_list("beat_at", flat=True).first()


def last_in_touch() -> datetime | None:
    """Past this moment, nobody knows yet whether every player could have made a move."""
    if (beat := last_beat()) is None:
        return None
    return min([beat, *Server.objects.values_list("heard_at", flat=True)])


class Outages:
    """The site's outages, and those of these matches' seats, read when first needed.

    Make one for each batch of matches.
    """

    def __init__(self, match_ids: Collection[str] = ()) -> None:
        self._match_ids = match_ids
        self._known_from: datetime | None = None
        self._beat: datetime | None = None
        self._gaps: dict[datetime, datetime] = {}

    def within(
        self,
        since: datetime,
        until: datetime,
        seat: _Place | None = None,
        *,
        holidays: bool = False,
    ) -> timedelta:
        """The part of this span in which the seat could not move, counting a gap still open."""
        if self._known_from is None or since < self._known_from:
            # From twice as far back, so that the batch's other matches seldom need another read.
            self._read(since - abs(until - since))
        gaps = self._gaps
        if self._beat and until - self._beat > LONGEST_NORMAL_GAP:
            gaps = {self._beat: until} | gaps
        lost, counted_to = timedelta(), since
        days_off = self._holidays.get(seat, []) if holidays else []
        for start, end in sorted([*gaps.items(), *self._of_seats.get(seat, []), *days_off]):
            start, end = max(start, counted_to), min(end, until)
            if start < end:
                lost, counted_to = lost + (end - start), end
        return lost

    def still_owed(self, seat: _Place, now: datetime) -> timedelta:
        """How much longer the seat's clock will wait for its player to come back."""
        return max([timedelta(), *(end - now for _, end in self._of_seats.get(seat, []))])

    @cached_property
    def _of_seats(self) -> _Spans:
        found = SeatOutage.objects.filter(seat__match__among=self._match_ids)
        return _by_seat(found.values_list("seat__match", "seat__number", "started_at", "ended_at"))

    @cached_property
    def _holidays(self) -> _Spans:
        found = Holiday.objects.filter(player__seats__match__in=self._match_ids)
        seat = ("player__seats__match", "player__seats__number")
        return _by_seat(found.values_list(*seat, "started_at", "ends_at"))

    def _read(self, since: datetime) -> None:
        # Read first: a beat that closes the open gap in between is then seen as an outage below.
        self._beat = last_beat()
        ended = Outage.objects.filter(ended_at__gt=since)
        self._gaps, self._known_from = dict(ended.values_list("started_at", "ended_at")), since


def _by_seat(rows: Iterable[tuple[Any, ...]]) -> _Spans:
    spans: _Spans = {}
    for match_id, number, start, end in rows:
        spans.setdefault((match_id, number), []).append((start, end))
    return spans


def downtime(since: datetime, until: datetime) -> timedelta:
    """The part of this span in which no move could be taken, counting a gap that is still open."""
    return Outages().within(since, until)


def read_clock(
    clock: Clock, now: datetime, outages: Outages | None = None, match_id: str = ""
) -> Clock:
    """Every reading of a clock is made here: for an action, a flag or a snapshot."""
    moment = to_milliseconds(now)
    # Most moves come within the delay, where an outage would have cost nothing.
    if not (clock.is_past_delay(moment) or clock.is_by_days):
        return clock.at(moment)
    outages = outages or Outages([match_id])
    lost = outages.within(
        from_milliseconds(clock.since), now, (match_id, clock.running), holidays=clock.is_by_days
    )
    return clock.at(moment, lost // MILLISECOND)
