"""What results are worth at a score.

Equity is normalised: winning a single game at the cube's value is 1 and losing one is -1.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from . import native
from .native import Odds
from .stakes import Stakes

TYPICAL_GAME = Odds(0.5, 0.138, 0.006, 0.138, 0.006)
"""The odds of a game that is played to its end, before the opening roll."""


def match_chance(equity: float, stakes: Stakes) -> float:
    """My chance to win the match; in a money session, my points."""
    lost, won = _after(-1, stakes), _after(1, stakes)
    return lost + (won - lost) * (equity + 1) / 2


def equity_at(chance: float, stakes: Stakes) -> float:
    """The inverse of `match_chance`."""
    lost, won = _after(-1, stakes), _after(1, stakes)
    return 2 * (chance - lost) / (won - lost) - 1


def converted(equity: float, source: Stakes, target: Stakes) -> float:
    """An equity at one cube value, normalised to another."""
    return equity_at(match_chance(equity, source), target)


def result_equity(win: int, stakes: Stakes) -> float:
    """The equity of winning 1, 2 or 3 times the cube; a loss is negative."""
    return equity_at(_after(win, stakes), stakes)


def cubeless_equity(odds: Sequence[float], stakes: Stakes) -> float:
    return equity_at(_expected(odds, lambda win: _after(win, stakes)), stakes)


def chance_before_game(stakes: Stakes) -> float:
    """My chance to win the match as this game begins."""
    crawford_played = 1 in (stakes.away, stakes.their_away) and not stakes.crawford
    return _table(stakes.away, stakes.their_away, stakes.cube_in_play, crawford_played)


@lru_cache(maxsize=4096)
def _after(win: int, stakes: Stakes) -> float:
    points, aways = win * stakes.cube, (stakes.away, stakes.their_away)
    if stakes.money:
        return (stakes.cube if win > 0 else -stakes.cube) if stakes.jacoby else points
    return _table(*_aways_after(points, *aways), stakes.cube_in_play, crawford_played=1 in aways)


def _table(away: int, their_away: int, cube_in_play: bool, crawford_played: bool) -> float:
    if cube_in_play and min(away, their_away) > 0:
        return native.match_chance(away, their_away, crawford_played)
    return _cubeless_chance(away, their_away)


@cache
def _cubeless_chance(away: int, their_away: int) -> float:
    if min(away, their_away) <= 0:
        return float(away <= 0)
    return _expected(
        TYPICAL_GAME, lambda win: _cubeless_chance(*_aways_after(win, away, their_away))
    )


def _aways_after(points: int, away: int, their_away: int) -> tuple[int, int]:
    return away - max(points, 0), their_away + min(points, 0)


def _expected(odds: Sequence[float], value: Callable[[int], float]) -> float:
    win, gammon, backgammon, lose_gammon, lose_backgammon = odds
    return (
        (win - gammon) * value(1)
        + (gammon - backgammon) * value(2)
        + backgammon * value(3)
        + (1 - win - lose_gammon) * value(-1)
        + (lose_gammon - lose_backgammon) * value(-2)
        + lose_backgammon * value(-3)
    )
