"""Quick games of the engine against itself, as a source of decisions."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from games.engine.native import Board, board_of
from games.engine.search import Search, on_roll
from games.engine.stakes import Stakes
from games.engine.validation import may_double
from games.rules.position import BAR, CHECKERS, OFF, Position, side
from games.rules.state import Cube, MatchState, Phase

LENGTH = 7
_HIGHEST_SCORE = 4
_DOUBLING_WINDOW = (0.69, 0.77)
"""With such a chance of winning a player doubles, and the other takes. It only varies the cube."""


class Turn(NamedTuple):
    """One turn, shown as seat 0's."""

    before_roll: MatchState
    wins: float
    """The chance of winning before the roll, at one ply."""
    rolled: MatchState
    search: Search
    """The roll's plays at one ply."""


def play_game(seed: int) -> Iterator[Turn]:
    """A game at a random score, played at one ply. The same seed gives the same game."""
    chance = Random(seed)
    score = (chance.randint(0, _HIGHEST_SCORE), chance.randint(0, _HIGHEST_SCORE))
    state = MatchState(LENGTH, score=score, game=1, phase=Phase.ROLL, turn=0)
    high, low = sorted(chance.sample(range(1, 7), 2), reverse=True)
    while state.position.theirs[OFF] < CHECKERS:
        board = board_of(state.position)
        wins = on_roll(board, Stakes.of(state, 0), 1, board)[1].win
        rolled = replace(state, phase=Phase.MOVE, dice=(high, low))
        if may_double(state) and _DOUBLING_WINDOW[0] <= wins <= _DOUBLING_WINDOW[1]:
            rolled = replace(rolled, cube=Cube(2 * state.cube.value, 1))
        search = Search(board, (high, low), Stakes.of(rolled, 0))
        yield Turn(state, wins, rolled, search)
        played = replace(rolled, position=position_of(search.best.board), dice=None)
        state = replace(turned_round(played), phase=Phase.ROLL, turn=0)
        high, low = sorted((chance.randint(1, 6), chance.randint(1, 6)), reverse=True)


def turned_round(state: MatchState) -> MatchState:
    """The same moment with the seats exchanged."""
    value, owner = state.cube
    return replace(
        state,
        position=state.position.flipped(),
        score=(state.score[1], state.score[0]),
        cube=Cube(value, None if owner is None else 1 - owner),
        turn=None if state.turn is None else 1 - state.turn,
    )


def position_of(board: Board) -> Position:
    mine = {point: max(board[point], 0) for point in range(1, BAR + 1)}
    theirs = {BAR - point: max(-board[point], 0) for point in range(1, BAR)}
    return Position(side(mine), side(theirs | {BAR: board[0]}))
