"""The rule of gin: a player who can no longer lose the match does not lose it on time."""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from math import ceil

from .plays import legal_plays
from .position import BAR, CHECKERS, HOME, OFF, Dice, Position, Side
from .state import MatchState, Phase, Win

_ROLLS: list[Dice] = list(combinations_with_replacement(range(1, 7), 2))


def has_gin(state: MatchState, seat: int) -> bool:
    """Whether no dice and no legal play can stop this seat from winning the match in this game."""
    if state.turn is None:
        return False
    # Whoever is sure to win takes.
    cube = state.cube.value * (2 if state.phase is Phase.DOUBLED else 1)
    needed = ceil(state.away(seat) / cube)
    if needed > Win.BACKGAMMON:
        return False
    position, is_mine = state.position.seen_by(seat), state.turn == seat
    if state.dice is None:
        return _is_sure(position, is_mine, Win(needed))
    if is_mine:
        reached = _reachable(position, [state.dice])
    else:
        reached = {each.flipped() for each in _reachable(position.flipped(), [state.dice])}
    return all(_is_sure(each, not is_mine, Win(needed)) for each in reached)


def _is_sure(position: Position, is_my_roll: bool, needed: Win) -> bool:
    mine, theirs = position
    their_turns = max(_most_turns(mine) - is_my_roll, 0)
    if 4 * their_turns >= _sixes_to_escape(theirs, needed):
        return False
    if not position.has_contact:
        return True
    if is_my_roll:
        return all(_is_sure(each, False, needed) for each in _reachable(position, _ROLLS))
    # The opponent can stay behind me until I leave a blot, which only pairs on the 1 point avoid.
    return mine[1] % 2 == 0 and mine[OFF] + mine[1] == CHECKERS


def _reachable(position: Position, rolls: Iterable[Dice]) -> set[Position]:
    return {after for dice in rolls for after in legal_plays(position, dice) or [position]}


def _most_turns(checkers: Side) -> int:
    """The longest that bearing off can take: 2-1 every turn, and the 1 point filled first."""
    left = CHECKERS - checkers[OFF]
    # The way to the 1 point, in steps of two pips and of one.
    twos = sum(count * ((point - 1) // 2) for point, count in enumerate(checkers) if point)
    ones = sum(checkers[2::2])
    turns = 0
    while left > 0:
        turns += 1
        if ones:
            ones -= 1
        elif twos:
            twos, ones = twos - 1, 1
        else:
            left -= 1
        if twos:
            twos -= 1
        else:
            ones, left = max(ones - 1, 0), left - 1
    return turns


def _sixes_to_escape(checkers: Side, loss: Win) -> int:
    """The fewest moves after which this side can no longer lose that much."""

    def sixes_to_reach(goal: int) -> int:
        return sum(checkers[point] * ceil((point - goal) / 6) for point in range(goal + 1, BAR + 1))

    if loss is Win.SINGLE:
        return sixes_to_reach(OFF)
    if checkers[OFF]:
        return 0
    return sixes_to_reach(HOME) + 1 if loss is Win.GAMMON else sixes_to_reach(BAR - HOME - 1)
