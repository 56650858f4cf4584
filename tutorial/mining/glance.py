"""What makes a play the obvious one: rules of thumb about hits, points and blots."""

from collections import Counter

from games.facts.board import blocks, hits, prime
from games.rules.position import BAR, HOME, Position

_WEIGHTS: dict[str, float] = {
    "hit outside": 4.4,
    "hit that makes a point": 3.4,
    "loose hit": 2.7,
    "deep loose hit": 2.4,
    "high home point": 2.2,
    "low home point": 0.9,
    "high anchor": 0.8,
    "points in a row": 0.8,
    "bar or 8 point": 0.4,
    "outfield point": 0.2,
    "blot in distant range": -0.4,
    "safe blot": -0.6,
    "stacked": -0.8,
    "back blot": -0.8,
    "still back": -1.0,
    "buried": -1.2,
    "low anchor": -1.3,
    "blot in direct range": -2.2,
}
"""Fitted to the engine's choices in self-play. A difference of 1 makes a play e times as likely."""

_TALL_STACK = 4


def appeal(before: Position, after: Position) -> float:
    """How good a play looks at a glance. Only the difference between two plays means anything."""
    return sum(_WEIGHTS.get(name, 0) * count for name, count in _features(before, after).items())


def _features(before: Position, after: Position) -> Counter[str]:
    mine = after.mine
    seen = Counter(_kind_of_point(point) for point in blocks(after))
    seen.update(_kind_of_blot(after, point) for point in range(1, BAR) if mine[point] == 1)
    seen.update(_kind_of_hit(after, point) for point in hits(before, after))
    seen["points in a row"] = prime(after)
    seen["buried"] = mine[1] + mine[2]
    seen["stacked"] = sum(max(count - _TALL_STACK, 0) for count in mine[1:BAR])
    seen["still back"] = sum(mine[BAR - HOME :])
    return seen


def _kind_of_point(point: int) -> str:
    if point in (4, 5, 6):
        return "high home point"
    if point in (18, 20, 21):
        return "high anchor"
    if point <= 3:
        return "low home point"
    if point in (7, 8):
        return "bar or 8 point"
    return "low anchor" if point >= BAR - HOME else "outfield point"


def _kind_of_blot(position: Position, blot: int) -> str:
    nearest = min((blot - at for at in range(blot) if position.theirs[BAR - at]), default=BAR)
    if nearest > 2 * HOME:
        return "safe blot"
    if blot >= BAR - HOME:
        return "back blot"
    return "blot in direct range" if nearest <= HOME else "blot in distant range"


def _kind_of_hit(position: Position, point: int) -> str:
    if point > HOME:
        return "hit outside"
    if position.mine[point] > 1:
        return "hit that makes a point"
    return "loose hit" if point > 3 else "deep loose hit"
