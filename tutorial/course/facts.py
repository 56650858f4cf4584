"""What a question can ask about a scene, each answered by the rules."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

from games.facts.board import shots
from games.rules import scoring
from games.rules.actions import Action, Verb, apply, begin_game
from games.rules.cube import cube_obstacle
from games.rules.events import Kind
from games.rules.plays import can_play, legal_plays
from games.rules.position import CHECKERS, OFF, Dice, Position, pips
from games.rules.state import GameEnding, MatchState, Phase

from . import sample_match
from .scenes import OPPONENT, YOU

_FACES = range(1, 7)


def _dice(state: MatchState) -> Dice:
    assert state.dice is not None
    return state.dice


def _any_opening(game: int, number: int) -> Dice:
    return 2, 1


def starter(state: MatchState) -> int | None:
    """Who starts if the scene's dice are the opening roll, the learner's first; nobody on a tie."""
    events = begin_game(
        MatchState(length=1), lambda game, number: _dice(state) if number == 1 else (2, 1)
    )
    return next(event.seat for event in events if event.kind is Kind.OPENING)


def can_move(state: MatchState) -> bool:
    return can_play(state.position, _dice(state))


def numbers_that_play(state: MatchState) -> int:
    return sum(can_play(state.position, [die]) for die in _FACES)


def can_bear_off(state: MatchState) -> bool:
    plays = legal_plays(state.position, _dice(state))
    return any(step.target == OFF for steps in plays.values() for step in steps)


def pip_count(state: MatchState) -> int:
    return pips(state.position.mine)


def lead_in_pips(state: MatchState) -> int:
    return pips(state.position.theirs) - pips(state.position.mine)


def rolls_that_hit_you(state: MatchState) -> int:
    return shots(state.position)


def _scored(state: MatchState) -> MatchState:
    """The match once the scene's game, in which one side has borne off, is scored."""
    winner = YOU if state.position.mine[OFF] == CHECKERS else OPPONENT
    win = scoring.size_of_loss(state.position.seen_by(1 - winner))
    return scoring.win_game(state, winner, win, GameEnding.BORNE_OFF)[-1].state


def points_won(state: MatchState) -> int:
    return _scored(state).score[YOU] - state.score[YOU]


def cost_of_dropping(state: MatchState) -> int:
    after = apply(state, YOU, Action(Verb.DROP), _any_opening)[-1].state
    return after.score[OPPONENT] - state.score[OPPONENT]


def may_double(state: MatchState) -> bool:
    return cube_obstacle(state, YOU) is None


def may_double_next_game(state: MatchState) -> bool:
    following = scoring.start_game(_scored(state)).state
    return may_double(replace(following, phase=Phase.ROLL, turn=YOU))


def last_roll_chance(position: Position) -> Fraction:
    """The chance of bearing off every checker with one roll."""
    winning = sum(
        any(after.mine[OFF] == CHECKERS for after in legal_plays(position, (first, second)))
        for first, second in product(_FACES, _FACES)
    )
    return Fraction(winning, len(_FACES) ** 2)


def last_roll_equity(state: MatchState) -> float:
    return float(2 * last_roll_chance(state.position) - 1)


def should_double_last_roll(state: MatchState) -> bool:
    return last_roll_chance(state.position) > Fraction(1, 2)


def should_take_last_roll(state: MatchState) -> bool:
    return 1 - last_roll_chance(state.position.flipped()) >= Fraction(1, 4)


def verifies_with_last_roll(state: MatchState) -> bool:
    """Whether the sample match passes the dice check with the scene's dice as its last roll."""
    record = sample_match.record()
    record["games"][-1][-1] = list(_dice(state))
    return sample_match.holds(record)
