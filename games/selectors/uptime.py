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


def downtime(since: datetime, until: datetime) -> timedelta:
    """The part of this span in which no move could be taken, counting a gap that is still open."""
    # Read first: a beat that closes the open gap in between is then seen as an outage below.
    beat = last_beat()
    gaps = dict(Outage.objects.filter(ended_at__gt=since).values_list("started_at", "ended_at"))
    if beat and until - beat > LONGEST_NORMAL_GAP:
        gaps.setdefault(beat, until)
    overlaps = (min(end, until) - max(start, since) for start, end in gaps.items())
    return sum((overlap for overlap in overlaps if overlap > timedelta()), timedelta())


def read_clock(clock: Clock, now: datetime) -> Clock:
    moment = to_milliseconds(now)
    # Most moves come within the delay, where an outage would have cost nothing.
    if not clock.is_past_delay(moment):
        return clock.at(moment)
    return clock.at(moment, downtime(from_milliseconds(clock.since), now) // MILLISECOND)
