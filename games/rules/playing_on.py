"""A match that begins in a given position, and not with an opening roll."""

from dataclasses import replace

from .actions import DiceSource, _carry_on
from .events import Event, Kind
from .scoring import end_match
from .state import MatchEnding, MatchResult, MatchState, Phase


def starting_state(position: MatchState, seat: int) -> MatchState:
    """The position as a first game, with this side as seat 0. Money play starts at 0-0."""
    state = replace(position, game=1, rolls=0, score=position.score if position.length else (0, 0))
    if seat == 0:
        return state
    owner, turn = (None if each is None else 1 - each for each in (state.cube.owner, state.turn))
    return replace(
        state,
        position=state.position.flipped(),
        score=(state.score[1], state.score[0]),
        cube=state.cube._replace(owner=owner),
        turn=turn,
    )


def _opening_events(start: MatchState) -> list[Event]:
    """A double on offer is recorded as one, so that replays and files show what is answered."""
    if start.phase is not Phase.DOUBLED:
        return [Event(Kind.GAME_START, None, start)]
    before = replace(start, phase=Phase.ROLL)
    return [Event(Kind.GAME_START, None, before), Event(Kind.DOUBLE, start.turn, start)]


def begin_from(start: MatchState, dice: DiceSource | None) -> list[Event]:
    """Dice that the position already has are no roll of the match, and no record proves them.

    Without a source of dice, it stops at the first roll that is due.
    """
    return _carry_on(_opening_events(start), dice)


def end_of_money_game(state: MatchState) -> list[Event]:
    """Money play has no last game of its own, so playing on ends with the game in hand."""
    if state.length or state.phase is not Phase.GAME_OVER or state.game_result is None:
        return []
    return [end_match(state, MatchResult(state.game_result.winner, MatchEnding.PLAYED))]
