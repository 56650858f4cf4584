"""How long the site was down, and what the clocks read without that time."""

from datetime import UTC, datetime, timedelta

from games.models import Heartbeat, Outage
from games.rules.clock import Clock

LONGEST_NORMAL_GAP = timedelta(seconds=3)
MILLISECOND = timedelta(milliseconds=1)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def to_milliseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // MILLISECOND


def from_milliseconds(milliseconds: int) -> datetime:
    return _EPOCH + milliseconds * MILLISECOND


def last_beat() -> datetime | None:
    return Heartbeat.objects.values_list("beat_at", flat=True).first()


class Outages:
    """The site's outages, read when first needed. Make one for each batch of matches."""

    def __init__(self) -> None:
        self._known_from: datetime | None = None
        self._beat: datetime | None = None
        self._gaps: dict[datetime, datetime] = {}

    def within(self, since: datetime, until: datetime) -> timedelta:
        """The part of this span in which no move could be taken, counting a gap still open."""
        if self._known_from is None or since < self._known_from:
            # From twice as far back, so that the batch's other matches seldom need another read.
            self._read(since - abs(until - since))
        gaps = self._gaps
        if self._beat and until - self._beat > LONGEST_NORMAL_GAP:
            gaps = {self._beat: until} | gaps
        overlaps = (min(end, until) - max(start, since) for start, end in gaps.items())
        return sum((overlap for overlap in overlaps if overlap > timedelta()), timedelta())

    def _read(self, since: datetime) -> None:
        # Read first: a beat that closes the open gap in between is then seen as an outage below.
        self._beat = last_beat()
        ended = Outage.objects.filter(ended_at__gt=since)
        self._gaps, self._known_from = dict(ended.values_list("started_at", "ended_at")), since


def downtime(since: datetime, until: datetime) -> timedelta:
    """The part of this span in which no move could be taken, counting a gap that is still open."""
    return Outages().within(since, until)


def read_clock(clock: Clock, now: datetime, outages: Outages | None = None) -> Clock:
    """Every reading of a clock is made here: for an action, a flag or a snapshot."""
    moment = to_milliseconds(now)
    # Most moves come within the delay, where an outage would have cost nothing.
    if not clock.is_past_delay(moment):
        return clock.at(moment)
    lost = (outages or Outages()).within(from_milliseconds(clock.since), now)
    return clock.at(moment, lost // MILLISECOND)
