"""How events and states are stored. `games.rules.codec` gives the form that sockets carry.

A move record is written in the newest format and read by the one that its `format` column names.
A format that has been released never changes: add another to `_FORMATS` instead.
"""

from collections.abc import Callable
from dataclasses import fields
from typing import NamedTuple

from games.rules.codec import Json, dump_position, load_position
from games.rules.events import Event, Kind
from games.rules.position import Step
from games.rules.state import (
    Cube,
    GameEnding,
    GameResult,
    MatchEnding,
    MatchResult,
    MatchState,
    Phase,
    Win,
)

RECORD_FORMAT = 1

_PLAIN = ("length", "cube_in_play", "game", "crawford", "turn", "rolls")
_CONVERTED = ("score", "phase", "position", "cube", "dice", "resignation", "game_result", "result")
# Any other field is a flag that is stored only when set, so that older records read without it.
_FLAGS = [field.name for field in fields(MatchState) if field.name not in _PLAIN + _CONVERTED]


class UnknownFormatError(Exception):
    """The row was written by a later release than this one."""


def write_state(state: MatchState) -> Json:
    data = {name: getattr(state, name) for name in _PLAIN}
    data["score"], data["dice"] = list(state.score), state.dice and list(state.dice)
    data["phase"], data["resignation"] = state.phase, state.resignation
    data["position"], data["cube"] = dump_position(state.position), state.cube._asdict()
    data["game_result"] = state.game_result and state.game_result._asdict()
    data["result"] = state.result and state.result._asdict()
    for name in _FLAGS:
        if getattr(state, name):
            data[name] = True
    return data


def read_state(data: Json) -> MatchState:
    values: Json = data | {
        "score": tuple(data["score"]),
        "phase": Phase(data["phase"]),
        "position": load_position(data["position"]),
        "cube": Cube(**data["cube"]),
    }
    if dice := data["dice"]:
        values["dice"] = tuple(dice)
    if win := data["resignation"]:
        values["resignation"] = Win(win)
    if game := data["game_result"]:
        how = Win(game["win"]), GameEnding(game["ending"])
        values["game_result"] = GameResult(game["winner"], game["points"], *how)
    if result := data["result"]:
        values["result"] = MatchResult(result["winner"], MatchEnding(result["ending"]))
    return MatchState(**values)


def write_event(event: Event) -> Json:
    """A record's `data`. Its kind and seat have columns of their own."""
    data: Json = {"state": write_state(event.state)}
    if event.dice:
        data["dice"] = list(event.dice)
    if event.kind is Kind.PLAY:
        data["steps"] = list(map(list, event.steps))
    if event.illegal:
        data["illegal"] = True
    return data


def read_event(record_format: int, kind: str, seat: int | None, data: Json) -> Event:
    return _format(record_format).read(kind, seat, data)


def as_message(record_format: int, kind: str, seat: int | None, data: Json) -> Json:
    """A record as the socket protocol has it."""
    return _format(record_format).as_message(kind, seat, data)


def _read_first(kind: str, seat: int | None, data: Json) -> Event:
    dice = tuple(data["dice"]) if "dice" in data else None
    steps = tuple(Step(*step) for step in data.get("steps", ()))
    return Event(Kind(kind), seat, read_state(data["state"]), dice, steps, "illegal" in data)


def _first_as_message(kind: str, seat: int | None, data: Json) -> Json:
    # The two forms coincide, which a test checks, so a move need not be read and encoded again.
    return {"kind": kind, "seat": seat, **data}


class _Format(NamedTuple):
    read: Callable[[str, int | None, Json], Event]
    as_message: Callable[[str, int | None, Json], Json]


_FORMATS = {1: _Format(_read_first, _first_as_message)}


def _format(number: int) -> _Format:
    if number not in _FORMATS:
        raise UnknownFormatError(f"This release cannot read move records of format {number}")
    return _FORMATS[number]
