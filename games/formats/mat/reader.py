"""A match file as the events that a live match would have."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from games.rules import scoring
from games.rules.events import Event, Kind
from games.rules.state import (
    GameEnding,
    GameResult,
    MatchEnding,
    MatchResult,
    MatchState,
    Phase,
)

from ..problems import Finding, FormatError, Problem
from .cells import Says
from .game import PlayedGame
from .results import read_claim, settle
from .sheet import Sheet, WrittenGame
from .text import decode, plain_lines, read_date

MAX_GAMES = 5000
_MOST_ILLEGAL_ACTIONS = 200


@dataclass(frozen=True, slots=True)
class ReadMatch:
    names: tuple[str, str]
    """The left column's player is seat 0."""
    events: list[Event]
    """The last is always the match's end, with no winner if the file stops short."""
    warnings: list[Finding]
    played_on: date | None = None

    @property
    def state(self) -> MatchState:
        return self.events[-1].state

    @property
    def length(self) -> int:
        return self.state.length

    @property
    def score(self) -> list[int]:
        """The final score, capped at the length."""
        return list(self.state.capped_score)


def read_match(
    data: bytes | str, max_games: int = MAX_GAMES, max_events: int | None = None
) -> ReadMatch:
    """Raises FormatError for what is ambiguous or is not a match."""
    sheet = Sheet(plain_lines(decode(data)), max_games, max_events)
    assert sheet.length is not None
    assert sheet.names is not None
    games = sheet.games
    if not any(game.cells for game in games):
        raise FormatError(Problem.NO_MOVES, games[0].line)

    has_cube = sheet.tags.get("cubelimit") != "1" or any(map(_has_double, games))
    has_crawford = sheet.tags.get("crawford") not in ("off", "no", "false")
    jacoby = not sheet.length and sheet.tags.get("jacoby") in ("on", "yes", "true")
    terms = MatchState(sheet.length, cube_in_play=has_cube, jacoby=jacoby)
    match = play_games(sheet.names, terms, games, sheet.warnings, has_crawford=has_crawford)
    return replace(match, played_on=read_date(sheet.tags.get("eventdate", "")))


def play_games(
    names: tuple[str, str],
    state: MatchState,
    games: Sequence[WrittenGame],
    warnings: list[Finding],
    *,
    has_crawford: bool,
) -> ReadMatch:
    """Play through the games of any kind of file, from the state before the first."""
    events: list[Event] = []
    illegal = 0
    for game, following in zip(games, [*games[1:], None], strict=True):
        score = game.score or state.score
        if 0 < state.length <= max(score):
            if not events:
                raise FormatError(Problem.STARTS_WON, game.line)
            if game.cells:
                warnings.append(Finding(Problem.AFTER_THE_MATCH, game.line))
            break
        if score != state.score:
            details: dict[str, str | int] = {"written": _text(score), "counted": _text(state.score)}
            warnings.append(Finding(Problem.SCORE_DIFFERS, game.line, details))
        start = _start(state, game, score, has_crawford=has_crawford)
        has_crawford &= state.length - 1 not in score
        played = _play(start, game, following, warnings)
        illegal += sum(event.illegal for event in played)
        if illegal > _MOST_ILLEGAL_ACTIONS:
            raise FormatError(Problem.TOO_MANY_FAULTS, game.line)
        events += played
        state = events[-1].state

    events.append(scoring.end_match(state, _match_result(state, games[-1], warnings)))
    return ReadMatch(names, events, sorted(warnings, key=lambda found: found.line or 0))


def _start(
    before: MatchState, game: WrittenGame, score: tuple[int, int], *, has_crawford: bool
) -> MatchState:
    start = scoring.start_game(replace(before, score=score)).state
    crawford = has_crawford and score.count(before.length - 1) == 1
    # After a gap the Crawford game may be past, and then only a double shows it.
    if score != before.score and _has_double(game):
        crawford = False
    if game.crawford is not None:
        crawford = game.crawford and score.count(before.length - 1) == 1
    return replace(start, crawford=crawford)


def _play(
    start: MatchState, game: WrittenGame, following: WrittenGame | None, warnings: list[Finding]
) -> list[Event]:
    next_score = following.score if following and following.number == game.number + 1 else None
    claim = read_claim(game.cells, start, next_score)
    played = PlayedGame(start, game.cells, claim.winner)
    warnings += played.warnings
    result = settle(played.state, played.result, claim, warnings)
    if result is None:
        if following:
            warnings.append(Finding(Problem.NO_RESULT, game.line))
        return played.events
    events = played.events
    if result.ending is GameEnding.RESIGNED:
        events += _resignation(played.state, result)
    return [*events, scoring.end_game(events[-1].state, result)]


def _resignation(state: MatchState, result: GameResult) -> list[Event]:
    loser = 1 - result.winner
    dice = state.dice if state.turn == loser else None
    offered = replace(state, phase=Phase.RESIGNING, turn=loser, dice=dice, resignation=result.win)
    return [Event(Kind.RESIGN, loser, offered), Event(Kind.ACCEPT, result.winner, offered)]


def _match_result(state: MatchState, last: WrittenGame, warnings: list[Finding]) -> MatchResult:
    game = state.game_result
    if game and state.length and state.away(game.winner) <= 0:
        forfeit = game.ending is GameEnding.FORFEIT
        return MatchResult(game.winner, MatchEnding.RESIGNED if forfeit else MatchEnding.PLAYED)
    if state.length or not game:
        warnings.append(
            Finding(Problem.UNFINISHED, last.cells[-1].line if last.cells else last.line)
        )
    if game and state.length and any(cell.ends_match for cell in last.cells):
        return MatchResult(game.winner, MatchEnding.RESIGNED)
    return MatchResult(None, MatchEnding.STOPPED)


def _has_double(game: WrittenGame) -> bool:
    return any(cell.says is Says.DOUBLE for cell in game.cells)


def _text(score: tuple[int, int]) -> str:
    return f"{score[0]}–{score[1]}"
