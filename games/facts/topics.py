"""What a decision is about: the kind of position for a play, or the error that a cube invites.

Every decision has exactly one topic. The kind of a position is the same for the side that carries
out a plan and for the side that defends against it.
"""

from enum import StrEnum

from games.engine.results import CubeAction
from games.rules.position import BAR, HOME, Position, Side, pips, rearmost

from .board import prime


class Topic(StrEnum):
    OPENING = "opening"
    RACE = "race"
    ATTACK = "attack"
    PRIME = "prime"
    HOLDING = "holding"
    BACK_GAME = "back_game"
    BEARING_OFF = "bearing_off"
    MIDDLE_GAME = "middle_game"
    """Contact in which neither side has one of the plans above."""

    MISSED_DOUBLE = "missed_double"
    WRONG_DOUBLE = "wrong_double"
    WRONG_TAKE = "wrong_take"
    WRONG_DROP = "wrong_drop"


_BY_BEST_ACTION = {
    "double": Topic.MISSED_DOUBLE,
    "roll": Topic.WRONG_DOUBLE,
    "drop": Topic.WRONG_TAKE,
    "take": Topic.WRONG_DROP,
}
CUBE_TOPICS = tuple(_BY_BEST_ACTION.values())
PLAY_TOPICS = tuple(topic for topic in Topic if topic not in CUBE_TOPICS)

_THEIR_HOME = range(BAR - HOME, BAR)
_HIGH_ANCHORS = range(18, 22)
_BACK_GAME_DEFICIT = 50
_OPENING_PIPS = 140
_SHORTEST_PRIME = 4
_ZONE = 11
"""Checkers on this point or a lower one are near enough to join an attack."""
_ATTACKERS = 10


def cube_topic(best: CubeAction) -> Topic:
    """The one error that can be made where this action is right."""
    return _BY_BEST_ACTION[best]


def play_topic(position: Position) -> Topic:
    """The kind of a position, which is given as the mover sees it."""
    is_home = rearmost(position.mine) <= HOME
    if not position.has_contact:
        return Topic.BEARING_OFF if is_home else Topic.RACE
    views = (position, position.flipped())
    if any(map(_plays_back_game, views)):
        return Topic.BACK_GAME
    if is_home:
        return Topic.BEARING_OFF
    if all(map(_is_undeveloped, position)):
        return Topic.OPENING
    if any(_attacks(view) and view.theirs[BAR] for view in views):
        return Topic.ATTACK
    if any(map(_primes, views)):
        return Topic.PRIME
    if any(map(_attacks, views)):
        return Topic.ATTACK
    return Topic.HOLDING if any(map(_holds, views)) else Topic.MIDDLE_GAME


def _points_made(side: Side, among: range) -> int:
    return sum(side[point] > 1 for point in among)


def _checkers_back(side: Side) -> int:
    return sum(side[BAR - HOME :])


def _plays_back_game(view: Position) -> bool:
    deficit = pips(view.mine) - pips(view.theirs)
    return _points_made(view.mine, _THEIR_HOME) > 1 and deficit >= _BACK_GAME_DEFICIT


def _is_undeveloped(side: Side) -> bool:
    few_points = _points_made(side, range(1, HOME + 1)) <= 2
    return few_points and pips(side) >= _OPENING_PIPS and _checkers_back(side) <= 3


def _attacks(view: Position) -> bool:
    is_exposed = _checkers_back(view.theirs) and not _points_made(view.theirs, _THEIR_HOME)
    return bool(is_exposed) and sum(view.mine[1 : _ZONE + 1]) >= _ATTACKERS


def _primes(view: Position) -> bool:
    return bool(_checkers_back(view.theirs)) and prime(view) >= _SHORTEST_PRIME


def _holds(view: Position) -> bool:
    """I wait on an anchor for a shot at an opponent who has escaped, or we both hold a high one."""
    if all(_points_made(side, _HIGH_ANCHORS) for side in view):
        return True
    is_anchored = _points_made(view.mine, range(_HIGH_ANCHORS.start, BAR))
    return bool(is_anchored) and not _checkers_back(view.theirs)
