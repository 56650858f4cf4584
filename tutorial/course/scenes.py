"""The situations that lessons show. The learner is always seat 0."""

from collections.abc import Mapping
from dataclasses import replace

from games.rules.position import START, Dice, Position, Side, side
from games.rules.state import Cube, MatchState, Phase

YOU, OPPONENT = 0, 1

Checkers = Mapping[int, int]
"""`{point: checkers}` in their owner's numbering; whatever is missing from 15 is borne off."""

SET_UP: Checkers = {point: count for point, count in enumerate(START.mine) if count}
_CENTRED = Cube()


def scene(
    mine: Checkers | str = SET_UP,
    theirs: Checkers | str = SET_UP,
    *,
    dice: Dice | None = None,
    cube: Cube = _CENTRED,
    length: int = 0,
    score: tuple[int, int] = (0, 0),
    crawford: bool = False,
) -> MatchState:
    """The learner's turn: to move if there are dice, else to roll.

    A side may be written as `"24 13x5"`: one checker on its 24 point and five on its 13 point.
    """
    return MatchState(
        length=length,
        score=score,
        game=1,
        crawford=crawford,
        phase=Phase.MOVE if dice else Phase.ROLL,
        position=Position(_side(mine), _side(theirs)),
        cube=cube,
        turn=YOU,
        dice=dice,
    )


def doubled(state: MatchState) -> MatchState:
    """The same scene, with the opponent offering a double."""
    return replace(state, phase=Phase.DOUBLED, turn=OPPONENT)


def _side(checkers: Checkers | str) -> Side:
    if isinstance(checkers, str):
        stacks = (word.partition("x") for word in checkers.split())
        checkers = {int(point): int(count or 1) for point, _x, count in stacks}
    return side(checkers)
