"""A match as the moments that its replay steps through."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.formats.ids import Setup, write_gnubg_id, write_xgid
from games.formats.notation import write_play
from games.models import Match
from games.rules.codec import Json, dump_position
from games.rules.events import Event, Kind
from games.rules.position import BAR, HOME
from games.rules.state import MatchState, Phase

from .records import each_event

_ROLLS = (Kind.OPENING, Kind.ROLL)


class Moment(NamedTuple):
    seq: int
    event: Event
    state: MatchState
    """What the board shows: a play is seen before it is made, and anything else after."""
    roll_seq: int | None
    """The record of its dice, if it has any."""


def moments(match: Match) -> list[Json]:
    return list(each_moment(match))


def each_moment(match: Match) -> Iterator[Json]:
    return (_as_json(moment) for moment, _ in _moments(each_event(match)))


def shown_rolls(match: Match) -> list[Json]:
    """Each roll as the replay shows it, for Verify to hold against the dice record."""
    return [
        {
            "seq": seq,
            "game": state.game,
            "seat": event.seat,
            "dice": event.dice,
            "opening": roll is Kind.OPENING,
            "closed": _closed_points(state),
        }
        for (seq, event, state, _), roll in _moments(each_event(match))
        if roll
    ]


def _moments(history: Iterable[Event]) -> Iterator[tuple[Moment, Kind | None]]:
    """Each moment, with the kind of its roll. A roll is a moment only if it is never played."""
    # From the last roll on, since an offer to resign can come between a roll and its play.
    held: list[tuple[Moment, Kind | None]] = []
    before = None
    for seq, event in enumerate(history, 1):
        if event.kind in _ROLLS:
            yield from held
            held = [(Moment(seq, event, event.state, seq), event.kind)]
        elif event.kind is Kind.PLAY and held and held[0][0].event.kind in _ROLLS:
            roll, kind = held.pop(0)
            held.append((Moment(seq, event, roll.state, roll.seq), kind))
        elif event.kind is Kind.PLAY and before:
            # A match played on from a position can begin with dice that nobody rolled.
            held.append((Moment(seq, event, before, None), None))
        elif event.kind not in (Kind.GAME_START, Kind.ROLL_DUE) and not (
            event.kind is Kind.MATCH_END and event.state.game_result
        ):
            held.append((Moment(seq, event, event.state, None), None))
        before = event.state
    yield from held


def _as_json(moment: Moment) -> Json:
    seq, event, state, roll_seq = moment
    setup = Setup(state)
    shown: Json = {
        "seq": seq,
        "kind": event.kind,
        "seat": event.seat,
        "game": state.game,
        "position": dump_position(state.position),
        "cube": state.cube._asdict(),
        "score": state.capped_score,
        "xgid": write_xgid(setup),
        "gnubg": write_gnubg_id(setup),
    }
    where_they_apply = {
        "rollSeq": roll_seq,
        "dice": event.dice,
        "steps": event.steps,
        "play": write_play(state.position.seen_by(event.seat or 0), event.steps),
        "illegal": event.illegal,
        "crawford": state.crawford,
        "offered": state.phase is Phase.DOUBLED,
        "resignation": state.resignation,
        "result": state.game_result and state.game_result._asdict(),
    }
    return shown | {key: value for key, value in where_they_apply.items() if value}


def _closed_points(state: MatchState) -> list[int] | None:
    """The dice with which the roller cannot enter; None if they are not on the bar."""
    mine, theirs = state.position.seen_by(state.turn or 0)
    return [die for die in range(1, HOME + 1) if theirs[die] > 1] if mine[BAR] else None
