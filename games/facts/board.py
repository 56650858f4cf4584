"""What can be counted on a board, for the player who has just moved."""

from functools import lru_cache
from itertools import combinations_with_replacement

from games.rules.plays import legal_plays
from games.rules.position import BAR, Position, rearmost


@lru_cache(maxsize=256)
def shots(position: Position) -> int:
    """How many of the opponent's 36 rolls have a legal play that hits me."""
    if all(position.mine[point] != 1 for point in _in_their_way(position)):
        return 0
    replier = position.flipped()
    return sum(
        1 if low == high else 2
        for low, high in combinations_with_replacement(range(1, 7), 2)
        if any(hits(replier, ending) for ending in legal_plays(replier, (high, low)))
    )


def hits(before: Position, after: Position) -> list[int]:
    """The points on which a play hit."""
    if before.theirs[BAR] == after.theirs[BAR]:
        return []
    return [point for point in range(1, BAR) if before.enemies_on(point) > after.enemies_on(point)]


def blocks(position: Position) -> set[int]:
    """My made points that an opposing checker has yet to pass."""
    return {point for point in _in_their_way(position) if position.mine[point] > 1}


def prime(position: Position) -> int:
    """My longest row of such points."""
    held = blocks(position)
    longest = length = 0
    for point in range(1, BAR):
        length = length + 1 if point in held else 0
        longest = max(longest, length)
    return longest


def _in_their_way(position: Position) -> range:
    return range(BAR + 1 - rearmost(position.theirs), BAR)
