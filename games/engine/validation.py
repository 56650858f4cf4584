"""Refusing impossible positions. The engine itself would answer them, or hang."""

from dataclasses import replace
from enum import StrEnum

from games.rules.cube import cube_obstacle
from games.rules.position import BAR, CHECKERS, HOME, OFF, Position
from games.rules.state import MAX_LENGTH, SEATS, MatchState, Phase

from .errors import EngineError

MAX_CUBE = 2**15
"""The highest cube that a position ID can hold."""


class Flaw(StrEnum):
    CHECKER_COUNT = "checker_count"
    """A side does not have 15 checkers, counting those borne off."""
    SHARED_POINT = "shared_point"
    GAME_OVER = "game_over"
    """A side has borne off every checker."""
    DEADLOCK = "deadlock"
    """Both players are on the bar against a closed board."""
    NO_DECISION = "no_decision"
    """Nobody is on roll."""
    DICE = "dice"
    LENGTH = "length"
    SCORE = "score"
    """A score is negative, or has already won the match."""
    CRAWFORD = "crawford"
    """A Crawford game needs a player who is one point from winning."""
    CUBE = "cube"
    """Not a power of two, owned at 1, or turned in a game without the cube."""
    CANNOT_DOUBLE = "cannot_double"
    """A double is on offer that the rules do not allow."""


def find_flaw(state: MatchState) -> Flaw | None:
    """Why no game could reach this decision, if there is a reason."""
    return (
        board_flaw(state.position) or _score_flaw(state) or _cube_flaw(state) or _turn_flaw(state)
    )


def require_sound(state: MatchState) -> None:
    if flaw := find_flaw(state):
        raise EngineError(f"Impossible position: {flaw}")


def board_flaw(position: Position) -> Flaw | None:
    for side in position:
        if len(side) != BAR + 1 or min(side) < 0 or sum(side) != CHECKERS:
            return Flaw.CHECKER_COUNT
    if any(position.mine[point] and position.enemies_on(point) for point in range(1, BAR)):
        return Flaw.SHARED_POINT
    if any(side[OFF] == CHECKERS for side in position):
        return Flaw.GAME_OVER
    if all(side[BAR] and min(side[1 : HOME + 1]) > 1 for side in position):
        return Flaw.DEADLOCK
    return None


def _score_flaw(state: MatchState) -> Flaw | None:
    aways = [state.away(seat) for seat in SEATS]
    if not 0 <= state.length <= MAX_LENGTH:
        return Flaw.LENGTH
    if min(state.score) < 0 or (state.length and min(aways) < 1):
        return Flaw.SCORE
    # Other programs mark a match to 1, and double match point, as Crawford games too.
    return Flaw.CRAWFORD if state.crawford and 1 not in aways else None


def _cube_flaw(state: MatchState) -> Flaw | None:
    value, owner = state.cube
    if not 1 <= value <= MAX_CUBE or value.bit_count() != 1 or owner not in (None, *SEATS):
        return Flaw.CUBE
    if value == 1:
        return None if owner is None else Flaw.CUBE
    return Flaw.CUBE if state.crawford or not state.cube_in_play else None


def _turn_flaw(state: MatchState) -> Flaw | None:
    deciding = (Phase.ROLL, Phase.MOVE, Phase.DOUBLED, Phase.RESIGNING)
    if state.turn is None or state.turn not in SEATS or state.phase not in deciding:
        return Flaw.NO_DECISION
    if state.phase is Phase.MOVE and not state.dice:
        return Flaw.DICE
    if not all(1 <= die <= 6 for die in state.dice or ()):
        return Flaw.DICE
    if state.phase is Phase.DOUBLED and not may_double(state):
        return Flaw.CANNOT_DOUBLE
    return None


def may_double(state: MatchState) -> bool:
    """Whether the seat whose turn it is had the cube to offer before its roll."""
    assert state.turn is not None
    return cube_obstacle(replace(state, phase=Phase.ROLL), state.turn) is None
