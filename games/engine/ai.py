"""The AI. It is given the public state of a match and nothing else."""

import math
import time
from collections.abc import Callable
from random import Random

from games.rules.actions import Action, Verb
from games.rules.plays import legal_plays
from games.rules.position import OFF, Dice, Position, Steps, pips
from games.rules.state import MatchState, Phase

from . import worth
from .cube import CubeEquities, Outlook
from .levels import LEVELS
from .native import board_of
from .search import FULL_DEPTH, TIE, Search, Sieve, on_roll
from .stakes import Stakes
from .validation import may_double, require_sound

SHORTLIST = Sieve(6, 0.1)
FINALISTS = Sieve(3, 0.022)

RACE_CARE = 0.1
"""Scales the temperature in a race, where plays differ so little that any would be chosen."""

CUBE_BLUR = 2.0
"""A weaker level misjudges a cube decision by up to this many times its temperature."""

NEGLIGIBLE = 0.002
"""A resignation is accepted unless playing on is worth this much more."""

_PLAY_SECONDS = 0.3
_CUBE_SECONDS = 0.15
"""A turn can have both, and each can overrun by one evaluation, yet it should take under 1 s."""


def deadline_for(state: MatchState, asked_at: float) -> float:
    """From the Unix time of the action that it answers, so that a wait for a busy engine counts."""
    return asked_at + (_CUBE_SECONDS if state.phase is Phase.ROLL else _PLAY_SECONDS)


def decide(
    state: MatchState, level: int, chance: Random | None = None, deadline: float = math.inf
) -> Action:
    """What the awaited seat does. `chance` drives the weaker levels' lapses, never the dice.

    After `deadline`, a Unix time, no further play or cube decision is taken to full depth.
    """

    def has_time() -> bool:
        return time.time() < deadline

    require_sound(state)
    assert state.turn is not None
    position, stakes = state.position.seen_by(state.turn), Stakes.of(state, state.turn)
    temperature, chance = LEVELS[level].temperature, chance or Random()
    if state.phase is Phase.RESIGNING:
        return Action(Verb.ACCEPT if _is_enough(state, position, stakes) else Verb.REJECT)
    if state.phase is Phase.MOVE:
        assert state.dice is not None
        return Action(Verb.PLAY, _play(position, state.dice, stakes, temperature, chance, has_time))
    if not may_double(state):
        return Action(Verb.ROLL)
    outlook = Outlook(board_of(position), stakes)
    if temperature:
        equities = _misjudged(outlook.cube(2), temperature, chance)
    elif not has_time():
        equities = outlook.cube(2)
    elif state.phase is Phase.DOUBLED:
        equities = outlook.cube(FULL_DEPTH)
    else:
        equities = outlook.doubling_decision()
    if state.phase is Phase.DOUBLED:
        return Action(Verb.TAKE if equities.should_take else Verb.DROP)
    return Action(Verb.DOUBLE if equities.should_double else Verb.ROLL)


def _misjudged(equities: CubeEquities, temperature: float, chance: Random) -> CubeEquities:
    """The error is bounded, so that no level doubles or drops out of the blue."""
    if equities.no_double <= 0:
        return equities
    error = chance.uniform(-1, 1) * CUBE_BLUR * temperature
    return equities._replace(double_take=equities.double_take + error)


def _play(
    position: Position,
    dice: Dice,
    stakes: Stakes,
    temperature: float,
    chance: Random,
    has_time: Callable[[], bool],
) -> Steps:
    plays = legal_plays(position, dice)
    if len(plays) < 2:
        return next(iter(plays.values()), ())
    endings = {tuple(board_of(ending)): ending for ending in plays}
    search = Search(board_of(position), dice, stakes)
    if not temperature:
        _think(search, has_time)
    equals = [play for play in search.plays if search.loss(play) < TIE]
    if temperature and len(equals) < len(search.plays):
        temperature *= 1 if position.has_contact else RACE_CARE
        weights = [math.exp(-search.loss(play) / temperature) for play in search.plays]
        equals = chance.choices(search.plays, weights)
    return plays[max((endings[tuple(play.board)] for play in equals), key=_progress)]


def _think(search: Search, has_time: Callable[[], bool]) -> None:
    if len(shortlist := search.close_plays(SHORTLIST)) > 1:
        search.screen(shortlist)
    if len(finalists := search.close_plays(FINALISTS)) > 1:
        search.deepen_while(has_time, finalists)


def _progress(position: Position) -> tuple[int, int]:
    """Among equal plays, the one that looks natural: checkers off, then checkers home."""
    return position.mine[OFF], -pips((OFF, *position.mine[7:]))


def _is_enough(state: MatchState, position: Position, stakes: Stakes) -> bool:
    """Whether the resignation gives as much as playing on. The view is the resigner's."""
    assert state.resignation is not None
    board = board_of(position)
    if state.dice:
        search = Search(board, state.dice, stakes)
        search.deepen([search.best], FULL_DEPTH)
        playing_on = search.best.equity
    else:
        playing_on, _ = on_roll(board, stakes, FULL_DEPTH, board)
    return worth.result_equity(-state.resignation, stakes) <= playing_on + NEGLIGIBLE
