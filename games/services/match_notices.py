"""Which notices stand for a match. They are worked out afresh from its state at each change."""

from collections.abc import Iterator
from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from games.models import Match, Seat, Status
from games.selectors import days
from games.selectors.dice import owes_a_step
from notices.services import Wanted, set_topic

from . import deadlines
from .endings import match_ended


def update(match: Match) -> None:
    if match.regime.is_remote:
        wanted = [each for seat, other in _sides(match) for each in _for_seat(match, seat, other)]
        set_topic(f"match:{match.id}", wanted)


def update_rematch(match: Match) -> None:
    if match.regime.is_remote:
        offers = [
            _notice(match, seat, other, "rematch")
            for seat, other in _sides(match)
            if other.wants_rematch and not match.successor_id
        ]
        set_topic(f"rematch:{match.id}", offers)


@receiver(match_ended)
def _tell_of_ending(match: Match, **details: Any) -> None:
    update(match)


def _sides(match: Match) -> list[tuple[Seat, Seat]]:
    """Each seat that still has a player, with the seat across from it."""
    first, second = Seat.objects.filter(match=match)
    return [side for side in ((first, second), (second, first)) if side[0].player_id]


def _for_seat(match: Match, seat: Seat, other: Seat) -> Iterator[Wanted]:
    if match.status == Status.FINISHED:
        result = {None: "none", seat.number: "won", other.number: "lost"}[match.winner]
        yield _notice(match, seat, other, "match_over", result=result)
    elif match.status == Status.CANCELLED:
        if match.regime.is_by_days and not match.successor_id:
            yield _notice(match, seat, other, "match_over", result="cancelled")
    elif match.status != Status.PLAYING:
        if owes_a_step(seat, other):
            yield _notice(match, seat, other, "match_ready")
    elif match.regime.notifies_turns and seat.number in match.awaited_seats:
        yield _notice(match, seat, other, "your_turn", _turn(match))
        if match.regime.is_by_days and _is_running_out(match, seat):
            yield _notice(match, seat, other, "time_low", _turn(match))


def _turn(match: Match) -> str:
    """The same before and after the roll, so that a player's own roll is no news to them."""
    state = match.state
    return f"{state.game}:{state.rolls - bool(state.dice)}"


def _is_running_out(match: Match, seat: Seat) -> bool:
    now = timezone.now()
    left = days.time_left(match, now)
    is_low = left is not None and left <= deadlines.WARNING_TIME
    return is_low and not days.holiday_ends([seat.player_id], now)


def _notice(
    match: Match, seat: Seat, other: Seat, kind: str, version: str = "", **values: str
) -> Wanted:
    assert seat.player_id is not None
    url = match.get_absolute_url()
    return Wanted(seat.player_id, kind, url, values, version, about=other.player_id)
