"""The offer of a rollout under a verdict, and what the rollout found."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.urls import reverse

from games.engine.results import Play
from games.engine.rollout import Findings, contenders
from games.formats.links import query_for
from games.rules.state import MatchState

from .verdicts import cube_table, play_row, spelling

register = template.Library()


@register.inclusion_tag("review/deeper.html")
def look_deeper(
    state: MatchState, plays: Sequence[Play] | None, played: int | str | None = None
) -> dict[str, Any]:
    """Without plays, it offers the cube. A template gives an empty string for what is missing."""
    chosen = contenders(plays or (), played if isinstance(played, int) else None)
    query = [*query_for(state).items(), *(("play", spelling(steps)) for steps in chosen)]
    return {"url": reverse("rollout", query=query)}


@register.inclusion_tag("review/rolled_plays.html")
def rolled_plays(state: MatchState, findings: Findings) -> dict[str, Any]:
    rows = [play_row(state, play, is_sure=not play["within_noise"]) for play in findings["plays"]]
    return {"rows": rows, "rivals": [row["notation"] for row in rows if row["within_noise"]]}


@register.inclusion_tag("review/rolled_cube.html")
def rolled_cube(state: MatchState, findings: Findings) -> dict[str, Any]:
    cube = findings["cube"]
    assert cube is not None
    table = cube_table(state, cube)
    table["rows"][0]["std_error"] = cube["no_double_std_error"]
    table["rows"][1]["std_error"] = cube["double_take_std_error"]
    return table
