"""Ranking the plays of a roll: all of them at one ply, and only the close ones deeper."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.rules.position import Dice

from . import native, worth
from .native import Board, Odds
from .stakes import Stakes

FULL_DEPTH = 3
"""In bgsage's counting, which GNU Backgammon calls 2-ply."""

TIE = 0.0002
"""Equities this close differ by less than the networks can tell."""


class Sieve(NamedTuple):
    """Which plays go one ply deeper: so many at most, this close to the best."""

    plays: int
    margin: float


@dataclass(slots=True, eq=False)
class Candidate:
    board: Board
    """After the play, still as the mover sees it."""
    equity: float
    odds: Sequence[float]
    plies: int = 1


def on_roll(board: Board, stakes: Stakes, plies: int, root: Board) -> tuple[float, Odds]:
    """My equity and odds before I roll, with the right cube action."""
    equity, odds = native.on_roll(board, stakes, plies, root)
    return (equity if stakes.cube_in_play else worth.cubeless_equity(odds, stakes)), odds


class Search:
    """The plays of one roll, best first. The best is always among the deepest evaluated."""

    def __init__(self, board: Board, dice: Dice, stakes: Stakes) -> None:
        self.board = board
        self.stakes = stakes
        self.plies = 1
        self.plays = [Candidate(*play) for play in native.plays(board, dice, stakes)]
        if not stakes.cube_in_play:
            for play in self.plays:
                play.equity = worth.cubeless_equity(play.odds, stakes)
            self._sort()
        self.spread = self.loss(self.plays[-1])
        """Between the best play and the worst, at one ply."""

    @property
    def best(self) -> Candidate:
        return self.plays[0]

    def find(self, board: Board) -> Candidate | None:
        return next((play for play in self.plays if play.board == board), None)

    def loss(self, play: Candidate) -> float:
        return self.best.equity - play.equity

    def close_plays(self, sieve: Sieve) -> list[Candidate]:
        return [play for play in self.plays[: sieve.plays] if self.loss(play) <= sieve.margin]

    def deepen(self, plays: Iterable[Candidate], plies: int) -> None:
        """Evaluate these plays at this depth, and any shallower one that then comes out on top."""
        self.plies = max(self.plies, plies)
        for play in plays:
            self._evaluate(play)
        self._sort()
        while self.best.plies < self.plies:
            self._evaluate(self.best)
            self._sort()

    def deepen_while(self, has_time: Callable[[], bool], plays: Iterable[Candidate]) -> None:
        """Go to full depth as `deepen` does, but stop between two plays when the time is up.

        Equities of different depths do not compare, so it then keeps only the deepest plays.
        """
        waiting = list(plays)
        while waiting or self.best.plies < self.plies:
            if not has_time():
                self.plays = [play for play in self.plays if play.plies == self.plies]
                return
            self.plies = FULL_DEPTH
            self._evaluate(waiting.pop(0) if waiting else self.best)
            self._sort()

    def screen(self, plays: Iterable[Candidate]) -> None:
        """A second look at two plies. In a race that depth is noisier than one ply."""
        if not native.is_race(self.board):
            self.deepen(plays, 2)

    def _evaluate(self, play: Candidate) -> None:
        if play.plies < self.plies:
            theirs = native.flipped(play.board)
            equity, odds = on_roll(theirs, self.stakes.flipped(), self.plies, self.board)
            play.equity, play.odds, play.plies = -equity, odds.flipped(), self.plies

    def _sort(self) -> None:
        self.plays.sort(key=lambda play: -play.equity)
