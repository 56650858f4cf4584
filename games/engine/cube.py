"""The position before a roll: what each roll would bring, and what the cube is worth."""

from collections.abc import Iterable
from functools import cached_property
from itertools import combinations_with_replacement
from typing import NamedTuple

from games.rules.position import Dice

from . import native, worth
from .native import Board, Odds
from .search import FULL_DEPTH, TIE, Search, on_roll
from .stakes import Stakes

ROLLS: list[Dice] = [(high, low) for low, high in combinations_with_replacement(range(1, 7), 2)]
DOUBLE_DROP = 1.0
CLOSE = 0.05
"""A cube decision this close at two plies is evaluated at full depth."""

_CLEARLY_NO_DOUBLE = 0.02


class CubeEquities(NamedTuple):
    """All as the doubler sees them, normalised to the cube before the double."""

    no_double: float
    double_take: float
    odds: Odds
    plies: int
    is_free: bool = False
    """Whether a higher cube costs the doubler nothing."""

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
        if self.is_free and self.should_take:
            return True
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
    """Every roll's best play at one ply. Luck and the cube decision both come from these.

    The engine has several networks, which disagree a little. A double is worth the difference of
    two equities, so both are taken as the engine's own look-ahead takes them.
    """

    def __init__(self, board: Board, stakes: Stakes) -> None:
        self.board = board
        self.stakes = stakes
        self._endings: dict[Dice, Board] = {}

    @cached_property
    def searches(self) -> dict[Dice, Search]:
        return {dice: Search(self.board, dice, self.stakes) for dice in ROLLS}

    @cached_property
    def roll_equities(self) -> dict[Dice, float]:
        return {dice: self.after_roll(dice) for dice in ROLLS}

    @cached_property
    def average_roll(self) -> float:
        """My equity if I do not double, at two plies."""
        # The engine finds this faster than we can, but only for the right cube action.
        equity, _ = on_roll(self.board, self.stakes, 2, self.board)
        if not self.stakes.may_double:
            return equity
        if equity > min(self._double_take(2)[0], DOUBLE_DROP) + _CLEARLY_NO_DOUBLE:
            return equity
        return average(self.roll_equities.items())

    def after_roll(self, dice: Dice, plies: int = 1) -> float:
        """My equity after this roll's best play, with the opponent's right cube action."""
        ending, theirs = self._ending(dice), self.stakes.flipped()
        equity, _ = on_roll(ending, theirs, plies, self.board)
        # At one ply the engine leaves the cube decision out.
        if plies == 1 and theirs.may_double and not native.is_lost(ending):
            taken, _ = on_roll(ending, theirs.doubled(), 1, self.board)
            equity = max(equity, min(worth.converted(taken, theirs.doubled(), theirs), DOUBLE_DROP))
        return -equity

    def cube(self, plies: int) -> CubeEquities:
        """The equities at two plies or more: this roll is one of them."""
        double_take, odds = self._double_take(plies)
        no_double, is_free = self._no_double(plies), self.stakes.doubling_is_free
        # A cube that costs nothing cannot lower the equity, whatever the networks' noise says.
        no_double = min(no_double, double_take) if is_free else no_double
        return CubeEquities(no_double, double_take, odds, plies, is_free)

    def doubling_decision(self) -> CubeEquities:
        equities = self.cube(2)
        return self.cube(FULL_DEPTH) if abs(equities.doubling_gain) < CLOSE else equities

    def _double_take(self, plies: int) -> tuple[float, Odds]:
        doubled = self.stakes.doubled()
        taken, odds = on_roll(self.board, doubled, plies, self.board)
        return worth.converted(taken, doubled, self.stakes), odds

    def _no_double(self, plies: int) -> float:
        if plies == 2:
            return self.average_roll
        return average((dice, self.after_roll(dice, plies - 1)) for dice in ROLLS)

    def _ending(self, dice: Dice) -> Board:
        """The board after the roll's best play, as the opponent sees it."""
        if dice not in self._endings:
            plays = native.tree_plays(self.board, dice, self.stakes)
            self._endings[dice] = min(plays, key=lambda play: play[1])[0]
        return self._endings[dice]
