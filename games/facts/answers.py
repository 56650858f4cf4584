"""An analysis as JSON for programs, which `tavlino analyse` and the API both give."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.engine.results import Analysis, CubeAnalysis
from games.formats.notation import write_play
from games.rules.codec import Json
from games.rules.position import Step
from games.rules.state import MatchState

from .cube import is_optional, is_too_good


def of_analysis(state: MatchState, analysis: Analysis) -> Json:
    if analysis["plays"] or analysis["cube"]:
        return of_choices(state, analysis["plays"], analysis["cube"])
    outlook = {"no_double": analysis["equity"], "chances": analysis["chances"]}
    return {"cube": {"action": "no_double", "may_double": False, **outlook}}


def of_choices(
    state: MatchState, plays: Sequence[Mapping[str, Any]], cube: CubeAnalysis | None
) -> Json:
    if cube:
        return {"cube": {"action": _action(cube), "may_double": True, **cube}}
    position = state.position.seen_by(state.turn or 0)
    return {
        "plays": [
            {"play": write_play(position, tuple(Step(*step) for step in play["steps"])), **play}
            for play in plays
        ]
    }


def _action(cube: CubeAnalysis) -> str:
    if is_optional(cube):
        return "optional"
    if cube["should_double"]:
        return "double_take" if cube["should_take"] else "double_pass"
    return "too_good" if is_too_good(cube) else "no_double"
