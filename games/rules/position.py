"""Where the checkers stand."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

OFF = 0
HOME = 6
BAR = 25
CHECKERS = 15

Side = tuple[int, ...]
"""One player's checkers in their own numbering: 0 is borne off, 1 to 24 the points, 25 the bar."""

Dice = tuple[int, int]


class Step(NamedTuple):
    """One checker's move, in the mover's numbering."""

    origin: int
    target: int


Steps = tuple[Step, ...]


def side(points: Mapping[int, int]) -> Side:
    """Build a side from `{point: checkers}`; whatever is missing from 15 is borne off."""
    on_board = [points.get(point, 0) for point in range(1, BAR + 1)]
    return (CHECKERS - sum(on_board), *on_board)


def pips(checkers: Side) -> int:
    return sum(point * count for point, count in enumerate(checkers))


def rearmost(checkers: Side) -> int:
    """The highest occupied point, or OFF when every checker is borne off."""
    for point in range(BAR, OFF, -1):
        if checkers[point]:
            return point
    return OFF


def moved(checkers: Side, origin: int, target: int) -> Side:
    counts = list(checkers)
    counts[origin] -= 1
    counts[target] += 1
    return tuple(counts)


class Position(NamedTuple):
    """Both sides, as one player sees them. A match keeps its position as seat 0 sees it."""

    mine: Side
    theirs: Side

    def flipped(self) -> "Position":
        return Position(self.theirs, self.mine)

    def seen_by(self, seat: int) -> "Position":
        """Convert between seat 0's view and this seat's; the same call converts back."""
        return self.flipped() if seat else self

    def enemies_on(self, point: int) -> int:
        """The opponent's checkers on one of my points."""
        return self.theirs[BAR - point] if OFF < point < BAR else 0

    def after(self, step: Step) -> "Position":
        """Move one of my checkers, hitting a blot. The step is not judged."""
        theirs = self.theirs
        if self.enemies_on(step.target) == 1:
            theirs = moved(theirs, BAR - step.target, BAR)
        return Position(moved(self.mine, step.origin, step.target), theirs)

    def after_all(self, steps: Iterable[Step]) -> "Position":
        position = self
        for step in steps:
            position = position.after(step)
        return position

    @property
    def has_contact(self) -> bool:
        return rearmost(self.mine) + rearmost(self.theirs) > BAR


_STARTING_SIDE = side({24: 2, 13: 5, 8: 3, 6: 5})
START = Position(_STARTING_SIDE, _STARTING_SIDE)
