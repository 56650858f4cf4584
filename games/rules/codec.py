"""States and events as JSON values, in the form of the socket protocol."""

from typing import Any

from .events import Event, Kind
from .position import Position, Side, Step
from .state import Cube, GameEnding, GameResult, MatchEnding, MatchResult, MatchState, Phase, Win

Json = dict[str, Any]


def dump_position(position: Position) -> list[str]:
    """Each side as 26 hexadecimal digits: borne off, points 1 to 24, the bar."""
    return [bytes(checkers).hex()[1::2] for checkers in position]


def load_position(sides: list[str]) -> Position:
    return Position(_load_side(sides[0]), _load_side(sides[1]))


def _load_side(digits: str) -> Side:
    return tuple(bytes.fromhex("0" + "0".join(digits)))


def dump_state(state: MatchState) -> Json:
    data: Json = {
        "length": state.length,
        "cube_in_play": state.cube_in_play,
        "score": list(state.score),
        "game": state.game,
        "crawford": state.crawford,
        "phase": state.phase,
        "position": dump_position(state.position),
        "cube": state.cube._asdict(),
        "turn": state.turn,
        "dice": state.dice and list(state.dice),
        "rolls": state.rolls,
        "resignation": state.resignation,
        "game_result": state.game_result and state.game_result._asdict(),
        "result": state.result and state.result._asdict(),
    }
    if state.jacoby:
        data["jacoby"] = True
    if state.roll_due:
        data["roll_due"] = True
    return data


def load_state(data: Json) -> MatchState:
    game, match = data["game_result"], data["result"]
    return MatchState(
        length=data["length"],
        cube_in_play=data["cube_in_play"],
        score=tuple(data["score"]),
        game=data["game"],
        crawford=data["crawford"],
        phase=Phase(data["phase"]),
        position=load_position(data["position"]),
        cube=Cube(**data["cube"]),
        turn=data["turn"],
        dice=data["dice"] and tuple(data["dice"]),
        rolls=data["rolls"],
        resignation=data["resignation"] and Win(data["resignation"]),
        game_result=game
        and GameResult(
            game["winner"], game["points"], Win(game["win"]), GameEnding(game["ending"])
        ),
        result=match and MatchResult(match["winner"], MatchEnding(match["ending"])),
        jacoby="jacoby" in data,
        roll_due="roll_due" in data,
    )


def dump_event(event: Event) -> Json:
    data: Json = {"kind": event.kind, "seat": event.seat, "state": dump_state(event.state)}
    if event.dice:
        data["dice"] = list(event.dice)
    if event.kind is Kind.PLAY:
        data["steps"] = [list(step) for step in event.steps]
    if event.illegal:
        data["illegal"] = True
    return data


def load_event(data: Json) -> Event:
    return Event(
        kind=Kind(data["kind"]),
        seat=data["seat"],
        state=load_state(data["state"]),
        dice=tuple(data["dice"]) if "dice" in data else None,
        steps=tuple(Step(*step) for step in data.get("steps", ())),
        illegal=data.get("illegal", False),
    )
