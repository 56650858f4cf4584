"""Positions whose right answer is beyond doubt, for either seat."""

from games.rules.actions import Action, Verb, apply
from games.rules.position import START, Position, Step, side
from games.rules.state import MatchState, Phase

# On roll with two checkers each: 25 rolls of 36 win, which is a double and a take.
LAST_ROLL = Position(side({3: 1, 2: 1}), side({1: 2}))
# Three rolls each: a double and a drop.
THREE_ROLLS = Position(side({1: 6}), side({1: 6}))
# Far ahead in a race with no gammon.
WON_RACE = Position(side({3: 4, 2: 4, 1: 4}), side({6: 7, 5: 7}))
# A closed board with three enemy checkers on the bar.
CLOSED_OUT = Position(
    side({8: 3, 6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2}), side({25: 3, 13: 4, 8: 3, 6: 5})
)
# The game is lost, and bringing the straggler home may save the gammon.
GAMMON_RACE = Position(side({12: 1, 6: 8, 5: 3, 1: 3}), side({1: 4}))


def facing(position=START, seat=0, *, dice=None, length=7, score=(0, 0), **fields):
    """A state with this seat on roll. The position and score are as that seat sees them."""
    fields.setdefault("phase", Phase.MOVE if dice else Phase.ROLL)
    return MatchState(
        length,
        score=score[::-1] if seat else score,
        game=1,
        position=position.seen_by(seat),
        turn=seat,
        dice=dice,
        **fields,
    )


def steps(*pairs):
    return tuple(Step(*pair) for pair in pairs)


def act(state, verb, *pairs, roll=(2, 1)):
    """The events that follow from the awaited seat's action."""
    return apply(state, state.awaited, Action(Verb(verb), steps(*pairs)), lambda *_: roll)
