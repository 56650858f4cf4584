"""Clock arithmetic, in milliseconds. The caller supplies the time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from .events import Event, Kind


class TimeControl(NamedTuple):
    delay_seconds: int
    reserve_seconds_a_point: int


TIME_CONTROLS = {
    "fast": TimeControl(8, 20),
    "normal": TimeControl(10, 60),
    "tournament": TimeControl(12, 120),
    "relaxed": TimeControl(15, 180),
}


class DayPace(NamedTuple):
    days_a_turn: int
    reserve_days: int
    """For the whole match, whatever its length."""


DAY_PACES = {"daily": DayPace(1, 5), "three_days": DayPace(3, 10), "weekly": DayPace(7, 14)}

_DAY = 24 * 3600 * 1000

PASSED_TURN_GRACE = 2000
"""A roll with no play stays in view for a moment, on nobody's time."""

_RENEW_DELAY = {Kind.OPENING, Kind.PLAY, Kind.DOUBLE, Kind.TAKE, Kind.RESIGN}

Pair = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Clock:
    full_delay: int
    reserve: Pair
    delay: Pair = (0, 0)
    running: int | None = None
    since: int = 0
    held: Pair | None = None
    """The turn's delay, which is put aside while a roll waits for shares."""

    @classmethod
    def for_match(cls, control: TimeControl, length: int) -> "Clock":
        reserve = control.reserve_seconds_a_point * length * 1000
        return cls(control.delay_seconds * 1000, (reserve, reserve))

    @classmethod
    def for_days(cls, pace: DayPace) -> "Clock":
        reserve = pace.reserve_days * _DAY
        return cls(pace.days_a_turn * _DAY, (reserve, reserve))

    @property
    def is_by_days(self) -> bool:
        return self.full_delay >= _DAY

    @property
    def deadline(self) -> int | None:
        """When the running seat's flag falls."""
        if self.running is None:
            return None
        return self.since + self.delay[self.running] + self.reserve[self.running]

    @property
    def flagged(self) -> int | None:
        """The seat that has no time left."""
        return self.running if self.deadline == self.since else None

    def is_past_delay(self, now: int) -> bool:
        return self.running is not None and now - self.since > self.delay[self.running]

    def at(self, now: int, downtime: int = 0) -> "Clock":
        """The clock as it reads now, leaving out time during which nobody could move."""
        seat = self.running
        if seat is None:
            return replace(self, since=now)
        spent = max(now - self.since - downtime, 0)
        from_delay = min(spent, self.delay[seat])
        return replace(
            self,
            delay=_with(self.delay, seat, self.delay[seat] - from_delay),
            reserve=_with(self.reserve, seat, max(self.reserve[seat] - spent + from_delay, 0)),
            since=now,
        )

    def delayed(self, milliseconds: int) -> "Clock":
        """With that much more delay for the running seat."""
        if (seat := self.running) is None:
            return self
        return replace(self, delay=_with(self.delay, seat, self.delay[seat] + milliseconds))

    def waiting_for(self, seats: Sequence[int]) -> "Clock":
        """Run for the first of the seats that keep a roll waiting. Each has a delay of its own."""
        if self.held:
            return replace(self, running=seats[0])
        return replace(self, delay=(self.full_delay,) * 2, held=self.delay, running=seats[0])

    def after(self, events: Iterable[Event]) -> "Clock":
        """Hand the clock to whoever must act after these events."""
        delay, running, grace = self.held or self.delay, self.running, 0
        for event in events:
            running = event.state.awaited
            if event.kind is Kind.PLAY and not event.steps:
                grace += PASSED_TURN_GRACE
            if running is not None and event.kind in _RENEW_DELAY:
                delay = _with(delay, running, self.full_delay + grace)
        return replace(self, delay=delay, running=running, held=None)


def _with(pair: Pair, seat: int, value: int) -> Pair:
    return (pair[0], value) if seat else (value, pair[1])
