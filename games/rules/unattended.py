"""Playing on for players who are not there, as far as nobody has a choice."""

from .actions import Action, DiceSource, Verb, apply, begin_game
from .events import Event
from .plays import legal_plays
from .state import MatchState, Phase


def until_a_choice(state: MatchState, dice: DiceSource) -> list[Event]:
    """Make forced plays and start the next game. It never rolls for a player who could double."""
    events: list[Event] = []
    while following := _without_choice(state, dice):
        events += following
        state = events[-1].state
    return events


def _without_choice(state: MatchState, dice: DiceSource) -> list[Event]:
    if state.phase is Phase.GAME_OVER:
        return begin_game(state, dice)
    if state.phase is not Phase.MOVE or state.turn is None or state.dice is None:
        return []
    steps, *others = legal_plays(state.position.seen_by(state.turn), state.dice).values()
    return [] if others else apply(state, state.turn, Action(Verb.PLAY, steps), dice)
