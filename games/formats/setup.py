"""What a position ID holds."""

from dataclasses import dataclass, replace

from games.rules.position import BAR, CHECKERS, OFF, Dice, Position
from games.rules.state import Cube, MatchState, Phase

from .problems import FormatError, Problem

MAX_CUBE_EXPONENT = 15
MAX_POINTS = 2**15 - 1
"""The highest length or score that a GNUBG ID can hold."""


@dataclass(frozen=True, slots=True)
class Setup:
    """A moment of a match, with seat 0 at the bottom, and the options that only IDs carry."""

    state: MatchState
    jacoby: bool = False
    beavers: bool = False
    max_cube_exponent: int = 10

    def __post_init__(self) -> None:
        """The Jacoby rule may be given here or in the state, and then stands in both."""
        if self.jacoby and not self.state.length:
            object.__setattr__(self, "state", replace(self.state, jacoby=True))
        object.__setattr__(self, "jacoby", self.jacoby or self.state.jacoby)

    @property
    def on_roll(self) -> int:
        """An ID must name someone, also before the opening roll and after the game."""
        return self.state.turn or 0

    @property
    def cube_exponent(self) -> int:
        return min(self.state.cube.value.bit_length() - 1, MAX_CUBE_EXPONENT)


def checked_position(position: Position) -> Position:
    mine, theirs = position
    shared = any(mine[point] and position.enemies_on(point) for point in range(1, BAR))
    if shared or mine[OFF] < 0 or theirs[OFF] < 0:
        raise FormatError(Problem.IMPOSSIBLE_CHECKERS)
    return position


def checked_state(
    position: Position,
    *,
    turn: int,
    dice: Dice,
    doubled: bool,
    cube: Cube,
    length: int,
    score: tuple[int, int],
    crawford: bool,
) -> MatchState:
    """The state that an ID's fields describe. Its dice are zeros before the roll."""
    if any(checkers[OFF] == CHECKERS for checkers in checked_position(position)):
        raise FormatError(Problem.NOTHING_TO_PLAY)
    rolled = dice != (0, 0)
    if (
        (rolled and (doubled or not all(1 <= die <= 6 for die in dice)))
        or cube.value > 2**MAX_CUBE_EXPONENT
        or max(length, *score) > MAX_POINTS
        or 0 < length <= max(score)
    ):
        raise FormatError(Problem.IMPOSSIBLE_SITUATION)
    return MatchState(
        length=length,
        score=score,
        game=1,
        crawford=crawford and length - 1 in score,
        phase=Phase.DOUBLED if doubled else Phase.MOVE if rolled else Phase.ROLL,
        position=position,
        cube=cube,
        turn=turn,
        dice=dice if rolled else None,
    )
