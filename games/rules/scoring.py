"""What a game is worth, and how games add up to a match."""

from dataclasses import replace

from .events import Event, Kind
from .position import BAR, HOME, OFF, Position, rearmost
from .state import (
    GameEnding,
    GameResult,
    MatchEnding,
    MatchResult,
    MatchState,
    Phase,
    Win,
)


def size_of_loss(position: Position) -> Win:
    """What I lose if the opponent bears off their last checker now."""
    if position.mine[OFF]:
        return Win.SINGLE
    return Win.BACKGAMMON if rearmost(position.mine) >= BAR - HOME else Win.GAMMON


def worst_possible_loss(position: Position) -> Win:
    """The most that I can still lose: while there is contact I may yet be sent to the bar."""
    if position.has_contact and not position.mine[OFF]:
        return Win.BACKGAMMON
    return size_of_loss(position)


def start_game(state: MatchState) -> Event:
    game = MatchState(
        length=state.length,
        cube_in_play=state.cube_in_play,
        score=state.score,
        game=state.game + 1,
        crawford=_is_crawford_next(state),
        phase=Phase.OPENING,
        jacoby=state.jacoby,
    )
    return Event(Kind.GAME_START, None, game)


def _is_crawford_next(state: MatchState) -> bool:
    # Only the game just won can tell: the score alone looks the same after the Crawford game.
    last = state.game_result
    if last is None:
        return False
    return state.away(last.winner) == 1 and state.away(1 - last.winner) > 1


def win_game(state: MatchState, winner: int, win: Win, ending: GameEnding) -> list[Event]:
    """Score a game at the cube's value, and end the match if that decides it."""
    scored = end_game(state, GameResult(winner, win * state.cube.value, win, ending))
    if state.length and scored.state.away(winner) <= 0:
        return [scored, end_match(scored.state, MatchResult(winner, MatchEnding.PLAYED))]
    return [scored]


def end_game(state: MatchState, result: GameResult) -> Event:
    first, second = state.score
    score = (first, second + result.points) if result.winner else (first + result.points, second)
    after = replace(
        state,
        score=score,
        phase=Phase.GAME_OVER,
        turn=None,
        dice=None,
        resignation=None,
        game_result=result,
        roll_due=False,
    )
    return Event(Kind.GAME_END, result.winner, after)


def end_match(state: MatchState, result: MatchResult) -> Event:
    after = replace(
        state, phase=Phase.MATCH_OVER, turn=None, dice=None, result=result, roll_due=False
    )
    return Event(Kind.MATCH_END, result.winner, after)


def forfeit(state: MatchState, loser: int, ending: MatchEnding) -> list[Event]:
    """End the match against one seat: the other gets the points that it still needed."""
    events = [start_game(state)] if state.phase is Phase.GAME_OVER else []
    game = events[-1].state if events else state
    winner = 1 - loser
    points = game.away(winner) if game.length else game.cube.value
    scored = end_game(game, GameResult(winner, points, Win.SINGLE, GameEnding.FORFEIT))
    return [*events, scored, end_match(scored.state, MatchResult(winner, ending))]
