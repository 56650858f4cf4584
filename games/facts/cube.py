"""Why a cube action is the right one."""

from collections.abc import Iterator
from itertools import chain, islice

from games.engine.results import CubeAction, CubeAnalysis
from games.rules.position import pips
from games.rules.state import MatchState, Phase

from .reasons import MOST_REASONS, Fact, Reason, gammon_counts, percent

NO_DIFFERENCE = 0.001

MANY_GAMMONS = 15
"""A percentage of games."""


def explain_cube(state: MatchState, analysis: CubeAnalysis) -> list[Reason]:
    """The facts behind the awaited seat's right action."""
    assert state.turn is not None
    explain = _answer if state.phase is Phase.DOUBLED else _offer
    return list(islice(chain(explain(state, state.turn, analysis), _race(state)), MOST_REASONS))


def best_action(state: MatchState, analysis: CubeAnalysis) -> CubeAction:
    if state.phase is Phase.DOUBLED:
        return "take" if analysis["should_take"] else "drop"
    return "double" if analysis["should_double"] else "roll"


def is_too_good(analysis: CubeAnalysis) -> bool:
    """Playing on is worth more than the point that a double would cash."""
    return not analysis["should_double"] and not analysis["should_take"]


def is_optional(analysis: CubeAnalysis) -> bool:
    """A double that is taken is worth the same as waiting, so neither is wrong."""
    gap = round(abs(analysis["double_take"] - analysis["no_double"]), 4)
    return analysis["should_take"] and gap < NO_DIFFERENCE


def _answer(state: MatchState, doubler: int, analysis: CubeAnalysis) -> Iterator[Reason]:
    has, needs = percent(1 - analysis["chances"]["win"]), percent(analysis["take_point"])
    if analysis["should_take"]:
        if has > needs:
            yield Reason(Fact.ENOUGH_TO_TAKE, percentages={"has": has, "needs": needs})
        return
    if has < needs:
        yield Reason(Fact.TOO_LITTLE_TO_TAKE, percentages={"has": has, "needs": needs})
    gammons = percent(analysis["chances"]["win_gammon"])
    if gammons >= MANY_GAMMONS and gammon_counts(state, doubler, 2 * state.cube.value):
        yield Reason(Fact.GAMMON_THREAT, percentages={"gammons": gammons})


def _offer(state: MatchState, doubler: int, analysis: CubeAnalysis) -> Iterator[Reason]:
    wins = {"wins": percent(analysis["chances"]["win"])}
    is_free = 0 < state.away(1 - doubler) <= state.cube.value
    if is_optional(analysis):
        if is_free:
            yield Reason(Fact.NOTHING_TO_LOSE)
        yield Reason(Fact.OPTIONAL)
    elif is_too_good(analysis):
        gammons = percent(analysis["chances"]["win_gammon"])
        if gammons and gammon_counts(state, doubler, state.cube.value):
            yield Reason(Fact.TOO_GOOD, percentages={"gammons": gammons})
    elif not analysis["should_double"]:
        yield Reason(Fact.TOO_WEAK, percentages=wins)
        if state.position.has_contact:
            yield from _answer(state, doubler, analysis)
    elif is_free:
        yield Reason(Fact.NOTHING_TO_LOSE)
    else:
        fact = Fact.DOUBLE_AND_TAKE if analysis["should_take"] else Fact.DOUBLE_AND_DROP
        yield Reason(fact, percentages=wins)


def _race(state: MatchState) -> Iterator[Reason]:
    assert state.turn is not None
    if not state.position.has_contact:
        on_roll, waiting = map(pips, state.position.seen_by(state.turn))
        yield Reason(Fact.RACE, {"on_roll": on_roll, "waiting": waiting})
