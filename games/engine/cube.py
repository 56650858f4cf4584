"""The position before a roll: what each roll would bring, and what the cube is worth."""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from typing import NamedTuple

from games.rules.position import Dice

from . import worth
from .native import Board, Odds
from .search import FULL_DEPTH, TIE, Search, on_roll
from .stakes import Stakes

ROLLS: list[Dice] = [(high, low) for low, high in combinations_with_replacement(range(1, 7), 2)]
DOUBLE_DROP = 1.0
CLOSE = 0.05
"""A cube decision this close at two plies is evaluated at full depth."""


class CubeEquities(NamedTuple):
    """All as the doubler sees them, normalised to the cube before the double."""

    no_double: float
    double_take: float
    odds: Odds
    plies: int

    @property
    def double(self) -> float:
        """After a double and the right answer to it."""
        return min(self.double_take, DOUBLE_DROP)

    @property
    def doubling_gain(self) -> float:
        return self.double - self.no_double

    @property
    def should_double(self) -> bool:
        """A tie is a double for the side ahead, so that a decided game is cashed."""
        return self.doubling_gain > (-TIE if self.no_double > 0 else TIE)

    @property
    def should_take(self) -> bool:
        return self.taking_gain >= 0

    @property
    def taking_gain(self) -> float:
        """What the opponent gains by taking rather than dropping."""
        return DOUBLE_DROP - self.double_take


def average(values: Iterable[tuple[Dice, float]]) -> float:
    """The mean over rolls, where a doublet is half as likely as any other roll."""
    weighted = [(1 if high == low else 2, value) for (high, low), value in values]
    return sum(ways * value for ways, value in weighted) / sum(ways for ways, _ in weighted)


class Outlook:
    """Every roll's best play at one ply. Luck and the cube decision both come from these."""

    def __init__(self, board: Board, stakes: Stakes) -> None:
        self.board = board
        self.stakes = stakes
        self.searches = {dice: Search(board, dice, stakes) for dice in ROLLS}
        self.roll_equities = {dice: search.best.equity for dice, search in self.searches.items()}

    def cube(self, plies: int) -> CubeEquities:
        """The equities at two plies or more: this roll is one of them."""
        doubled = self.stakes.doubled()
        taken, odds = on_roll(self.board, doubled, plies, self.board)
        double_take = worth.converted(taken, doubled, self.stakes)
        return CubeEquities(self._no_double(plies), double_take, odds, plies)

    def doubling_decision(self) -> CubeEquities:
        equities = self.cube(2)
        return self.cube(FULL_DEPTH) if abs(equities.doubling_gain) < CLOSE else equities

    def _no_double(self, plies: int) -> float:
        if plies == 2:
            return average(self.roll_equities.items())
        for search in self.searches.values():
            search.deepen([search.best], plies - 1)
        return average((dice, search.best.equity) for dice, search in self.searches.items())
