"""What can be said of a mistake. `games.review_wording` holds the sentences."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from games.rules.state import MatchState

MOST_REASONS = 2


class Fact(Enum):
    HITS = auto()
    HITS_FEWER = auto()
    NEEDLESS_SHOTS = auto()
    MORE_SHOTS = auto()
    MAKES_POINT = auto()
    MAKES_ANCHOR = auto()
    GIVES_UP_POINT = auto()
    GIVES_UP_ANCHOR = auto()
    SHORTER_PRIME = auto()
    STAYS_WHILE_AHEAD = auto()
    RUNS_WHILE_BEHIND = auto()
    BEARS_OFF_FEWER = auto()
    FEWER_HOME = auto()
    RISKS_GAMMON = auto()
    WINS_FEWER_GAMMONS = auto()
    RISKS_BACKGAMMON = auto()
    WINS_FEWER_BACKGAMMONS = auto()

    ENOUGH_TO_TAKE = auto()
    TOO_LITTLE_TO_TAKE = auto()
    GAMMON_THREAT = auto()
    NOTHING_TO_LOSE = auto()
    OPTIONAL = auto()
    DOUBLE_AND_TAKE = auto()
    DOUBLE_AND_DROP = auto()
    TOO_GOOD = auto()
    TOO_WEAK = auto()
    RACE = auto()


@dataclass(frozen=True)
class Reason:
    fact: Fact
    numbers: Mapping[str, int] = field(default_factory=dict)
    """Counts, and points in the mover's numbering."""
    percentages: Mapping[str, float] = field(default_factory=dict)


def percent(chance: float) -> int:
    return round(100 * chance)


def gammon_counts(state: MatchState, winner: int, cube: int) -> bool:
    """Whether a gammon would bring this seat more than a single game does."""
    if state.length:
        return state.away(winner) > cube
    is_turned = state.cube.owner is not None or cube > state.cube.value
    return is_turned or not (state.jacoby and state.cube_in_play)


def backgammon_counts(state: MatchState, winner: int, cube: int) -> bool:
    """Whether a backgammon would bring this seat more than a gammon does."""
    return state.away(winner) > 2 * cube if state.length else gammon_counts(state, winner, cube)
