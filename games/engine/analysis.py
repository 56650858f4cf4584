"""One position at full depth, for hints, warnings, practice and the analysis board."""

from typing import cast

from games.rules.actions import Verb
from games.rules.position import Dice, Position, Steps
from games.rules.state import MatchState, Phase

from . import verdicts
from .cube import Outlook
from .errors import EngineError
from .native import board_of
from .results import ERROR, Analysis, CubeAction, CubeGrade, PlayGrade
from .search import FULL_DEPTH, Search, Sieve, on_roll
from .stakes import Stakes
from .validation import may_double, require_sound

LISTED = 5
SHORTLIST = Sieve(100, 0.2)
FINALISTS = Sieve(40, 0.05)
CUBE_VERBS = {Phase.ROLL: (Verb.ROLL, Verb.DOUBLE), Phase.DOUBLED: (Verb.TAKE, Verb.DROP)}


def analyse(state: MatchState) -> Analysis:
    """The best plays, with every one that is no error, or else the cube action."""
    _, position, stakes = _on_roll(state)
    board, cube = board_of(position), None
    if state.dice and state.phase is not Phase.DOUBLED:
        search = _search(position, state.dice, stakes)
        shown = search.plays[: _listed(search)]
        plays = verdicts.describe_plays(position, state.dice, search, shown)
        best = plays[0]
        return {"plays": plays, "cube": None, "equity": best["equity"], "chances": best["chances"]}
    if may_double(state):
        equities = Outlook(board, stakes).cube(FULL_DEPTH)
        cube, odds = verdicts.describe_cube(equities, stakes), equities.odds
        doubles = state.phase is Phase.DOUBLED or equities.should_double
        equity = equities.double if doubles else equities.no_double
    else:
        equity, odds = on_roll(board, stakes, FULL_DEPTH, board)
    return {
        "plays": [],
        "cube": cube,
        "equity": verdicts.rounded(equity),
        "chances": verdicts.chances(odds),
    }


def assess_play(state: MatchState, steps: Steps) -> PlayGrade:
    """Grade a legal play by the awaited seat."""
    seat, position, stakes = _on_roll(state)
    if state.phase is not Phase.MOVE or state.dice is None:
        raise EngineError("There is no roll to play")
    search = _search(position, state.dice, stakes)
    played = search.find(board_of(position.after_all(steps)))
    if played is None:
        raise EngineError("The play is not legal")
    search.deepen([played], FULL_DEPTH)
    return verdicts.grade_play(seat, position, state.dice, search, played, _listed(search))


def assess_cube(state: MatchState, verb: Verb) -> CubeGrade:
    """Grade the awaited seat's roll, double, take or drop."""
    _, position, stakes = _on_roll(state)
    if verb not in CUBE_VERBS.get(state.phase, ()) or not may_double(state):
        raise EngineError("There is no such cube decision")
    assert state.awaited is not None
    equities = Outlook(board_of(position), stakes).cube(FULL_DEPTH)
    return verdicts.grade_cube(state.awaited, cast(CubeAction, verb.value), equities, stakes)


def _on_roll(state: MatchState) -> tuple[int, Position, Stakes]:
    require_sound(state)
    assert state.turn is not None
    return state.turn, state.position.seen_by(state.turn), Stakes.of(state, state.turn)


def _search(position: Position, dice: Dice, stakes: Stakes) -> Search:
    search = Search(board_of(position), dice, stakes)
    search.screen(search.close_plays(SHORTLIST))
    while shallow := [
        play
        for play in (*search.close_plays(FINALISTS), *search.plays[:LISTED])
        if play.plies < FULL_DEPTH
    ]:
        search.deepen(shallow, FULL_DEPTH)
    return search


def _listed(search: Search) -> int:
    return max(LISTED, sum(search.loss(play) <= ERROR for play in search.plays))
