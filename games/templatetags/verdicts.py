"""The engine's verdicts, as the review, the coach, practice and the analysis board show them."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, cast

from django import template
from django.template.defaultfilters import floatformat
from django.urls import reverse
from django.utils.translation import gettext as _

from games import review_wording as wording
from games.engine.results import Analysis, CubeAnalysis, CubeGrade, Play, PlayGrade, mark_for
from games.engine.rollout import RolledPlay
from games.engine.summary import Band
from games.facts.cube import best_action, explain_cube, is_optional, is_too_good
from games.facts.plays import explain_play, merits, small_differences, steps_of
from games.facts.reasons import Reason
from games.formats.links import query_for
from games.formats.notation import write_play
from games.rules.state import MatchState, Phase

register = template.Library()


@register.filter
def signed(value: float, decimals: int = 3) -> str:
    digits = floatformat(abs(value), decimals)
    if digits == floatformat(0, decimals):
        return digits
    return ("+" if value > 0 else "−") + digits


@register.filter
def cost(loss: float) -> str:
    return signed(-loss)


@register.filter
def hundredths(chance: float) -> str:
    return floatformat(100 * chance, 1)


@register.filter
def percentage(chance: float) -> str:
    return wording.percentage(hundredths(chance))


@register.filter
def band_name(band: Band) -> str:
    return str(wording.BANDS[band])


@register.filter
def analysis_url(state: MatchState) -> str:
    return reverse("analysis", query=query_for(state))


@register.filter
def is_choice(found: Mapping[str, Any]) -> bool:
    """Whether an analysis or a grade compares anything: several plays, or the cube actions."""
    return len(found.get("plays", ())) > 1 or bool(found.get("cube") or found.get("analysis"))


@register.simple_tag
def judge(state: MatchState, grade: PlayGrade | CubeGrade) -> dict[str, Any]:
    """What was done, what was best and, for a mistake, why."""
    mark = grade["mark"]
    shown: dict[str, Any] = {"label": wording.MARKS[mark] if mark else None}
    if "plays" not in grade:
        reasons = explain_cube(state, grade["analysis"]) if mark else []
        return shown | {
            "played": wording.CUBE_ACTIONS[grade["action"]],
            "best": wording.CUBE_ACTIONS[grade["best"]],
            **_explanation(reasons),
        }
    grade = cast(PlayGrade, grade)
    played, best = grade["plays"][grade["played"]], grade["plays"][0]
    return shown | {
        "played": _notation(state, played),
        "best": _notation(state, best),
        **_explanation(explain_play(state, played, best) if mark else []),
        "wins": {"played": played["chances"]["win"], "best": best["chances"]["win"]},
        "differences": _sentences(small_differences(state, played, best) if mark else []),
        "arrows": _arrows(state, bad=played, good=best) if mark else None,
    }


@register.simple_tag
def recommend(state: MatchState, analysis: Analysis) -> dict[str, Any] | None:
    """The best action and its merits; None where there is nothing to decide."""
    if cube := analysis["cube"]:
        best_name = wording.CUBE_ACTIONS[best_action(state, cube)]
        return {
            "best": wording.OPTIONAL_DOUBLE if _is_either_right(state, cube) else best_name,
            **_explanation(explain_cube(state, cube)),
        }
    if not analysis["plays"]:
        return None
    best = analysis["plays"][0]
    return {
        "best": _notation(state, best),
        **_explanation(merits(state, best)),
        "arrows": _arrows(state, good=best),
    }


@register.inclusion_tag("review/plays.html")
def plays_table(
    state: MatchState, plays: Sequence[Play], played: int | None = None
) -> dict[str, Any]:
    """The deepest first: equities of different depths are not ranked against each other."""
    rows = [play_row(state, play) | {"played": index == played} for index, play in enumerate(plays)]
    return {"rows": sorted(rows, key=lambda row: -row["plies"])}


def play_row(state: MatchState, play: Play | RolledPlay, *, is_sure: bool = True) -> dict[str, Any]:
    mark, shown = mark_for(play["loss"]) if is_sure else None, cast(Play, play)
    return {
        **play,
        "notation": _notation(state, shown),
        "spelling": spelling(play["steps"]),
        "mark": mark,
        "arrows": _arrows(state, **{"bad" if mark else "good": shown}),
    }


def spelling(steps: Sequence[Sequence[int]]) -> str:
    """A play as forms and addresses carry it, with every die's step in numbers."""
    return " ".join(f"{origin}/{target}" for origin, target in steps)


@register.inclusion_tag("review/cube.html")
def cube_table(state: MatchState, analysis: CubeAnalysis) -> dict[str, Any]:
    """The three equities. The right one is the doubler's choice, or the answer to a double."""
    equities = [analysis["no_double"], analysis["double_take"], analysis["double_drop"]]
    names = [wording.CUBE_ACTIONS["roll"], _("Double, take"), _("Double, drop")]
    answer = 1 if analysis["should_take"] else 2
    right = 0 if best_action(state, analysis) == "roll" else answer
    rights = {0, answer} if _is_either_right(state, analysis) else {right}
    rows = [
        {"name": name, "equity": equity, "gap": equity - equities[right], "right": index in rights}
        for index, (name, equity) in enumerate(zip(names, equities, strict=True))
    ]
    return {"rows": rows, "analysis": analysis, "too_good": right == 0 and is_too_good(analysis)}


def _is_either_right(state: MatchState, analysis: CubeAnalysis) -> bool:
    return state.phase is not Phase.DOUBLED and is_optional(analysis)


def _notation(state: MatchState, play: Play) -> str:
    assert state.turn is not None
    return write_play(state.position.seen_by(state.turn), steps_of(play)) or _("No legal move")


def _sentences(reasons: Sequence[Reason]) -> str:
    return " ".join(map(wording.sentence, reasons))


def _explanation(reasons: Sequence[Reason]) -> dict[str, Any]:
    return {"sentences": _sentences(reasons), "facts": [reason.fact for reason in reasons]}


def _arrows(state: MatchState, **by_tone: Play) -> str:
    return json.dumps(
        [
            {"seat": state.turn, "steps": play["steps"], "tone": tone}
            for tone, play in by_tone.items()
        ]
    )
