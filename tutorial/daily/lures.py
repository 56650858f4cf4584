"""Why a wrong play is tempting. Each reason is counted on the two positions."""

from enum import Enum, auto
from typing import NamedTuple

from games.facts.board import blocks, hits, shots
from games.facts.plays import KEY_POINTS, SHOTS_GAP, ending_of
from tutorial.practice.stock import Solved

_FAIRLY_SAFE = 18
"""Shots, of 36."""


class Lure(Enum):
    HITS = auto()
    MAKES_POINT = auto()
    IS_SAFE = auto()
    IS_SAFER = auto()


class Temptation(NamedTuple):
    lure: Lure
    numbers: dict[str, int]


def temptation(puzzle: Solved) -> Temptation | None:
    """What the obvious play has that the best one lacks."""
    before = puzzle.state.position
    obvious, best = (ending_of(before, puzzle.plays[rank]) for rank in (puzzle.obvious, 0))
    if len(hits(before, obvious)) > len(hits(before, best)):
        point = max(set(hits(before, obvious)) - set(hits(before, best)))
        return Temptation(Lure.HITS, {"point": point})
    made = blocks(obvious) - blocks(best) - blocks(before)
    for point in KEY_POINTS:
        if point in made and before.mine[point] < 2:
            return Temptation(Lure.MAKES_POINT, {"point": point})
    numbers = {"obvious": shots(obvious), "best": shots(best)}
    if numbers["obvious"] <= min(_FAIRLY_SAFE, numbers["best"] - SHOTS_GAP):
        return Temptation(Lure.IS_SAFER if numbers["obvious"] else Lure.IS_SAFE, numbers)
    return None
