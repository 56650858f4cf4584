"""Small pieces of the pages of clubs and tournaments."""

import json
from collections.abc import Sequence
from itertools import groupby

from django import template

from clubs import wording
from clubs.draws.standings import TieBreak
from clubs.selectors.brackets import Column
from clubs.selectors.overview import Round, Row

register = template.Library()
register.filter("event_terms", wording.terms)
register.filter("log_sentence", wording.log_sentence)


@register.filter
def round_name(round_: Round | Column) -> str:
    return wording.round_name(round_.number, round_.to_go)


@register.filter
def tie_break_name(tie_break: TieBreak) -> str:
    return str(wording.TIE_BREAKS[tie_break])


@register.filter
def up_to(limit: int) -> range:
    return range(limit)


@register.filter
def by_place(rows: Sequence[Row]) -> list[tuple[int, list[Row]]]:
    return [(place, list(level)) for place, level in groupby(rows, lambda row: row.standing.place)]


@register.filter
def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
