"""A match as the moments that its replay steps through."""

from typing import NamedTuple

from games.formats.ids import Setup, write_gnubg_id, write_xgid
from games.formats.notation import write_play
from games.models import Match
from games.rules.codec import Json, dump_position
from games.rules.events import Event, Kind
from games.rules.position import BAR, HOME
from games.rules.state import MatchState, Phase

from .records import events

_ROLLS = (Kind.OPENING, Kind.ROLL)


class Moment(NamedTuple):
    seq: int
    event: Event
    state: MatchState
    """What the board shows: a play is seen before it is made, and anything else after."""
    roll_seq: int | None
    """The record of its dice, if it has any."""


def moments(match: Match) -> list[Json]:
    return [_as_json(moment) for moment in _moments(events(match))]


def shown_rolls(match: Match) -> list[Json]:
    """Each roll as the replay shows it, for Verify to hold against the dice record."""
    history = events(match)
    return [
        {
            "seq": seq,
            "game": state.game,
            "seat": event.seat,
            "dice": event.dice,
            "opening": history[roll_seq - 1].kind is Kind.OPENING,
            "closed": _closed_points(state),
        }
        for seq, event, state, roll_seq in _moments(history)
        if roll_seq
    ]


def _moments(history: list[Event]) -> list[Moment]:
    found: dict[int, Moment] = {}
    roll_seq = None
    for seq, event in enumerate(history, 1):
        if event.kind in _ROLLS:
            roll_seq = seq
            found[seq] = Moment(seq, event, event.state, seq)
        elif event.kind is Kind.PLAY and roll_seq:
            # A roll keeps a moment of its own only if it is never played.
            found[seq] = Moment(seq, event, found.pop(roll_seq).state, roll_seq)
        elif event.kind is not Kind.GAME_START and not (
            event.kind is Kind.MATCH_END and event.state.game_result
        ):
            found[seq] = Moment(seq, event, event.state, None)
    return list(found.values())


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
        "score": state.score,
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
