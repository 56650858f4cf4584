"""Small pieces of the pages of clubs and tournaments."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import Any
from urllib.parse import urlsplit

from django import template
from django.templatetags.static import static
from django.utils.translation import gettext

from clubs import wording
from clubs.draws.standings import TieBreak
from clubs.models import Club, Tournament
from clubs.selectors import lists
from clubs.selectors.brackets import Column
from clubs.selectors.overview import Round, Row
from games import picture

register = template.Library()
register.filter("event_terms", wording.terms)
register.filter("log_sentence", wording.log_sentence)
register.simple_tag(lists.for_the_lobby, name="listed_tournaments")


@register.inclusion_tag("board/preview.html", takes_context=True)
def club_preview(context: template.RequestContext, subject: Club | Tournament) -> dict[str, Any]:
    """Open Graph tags, for when a page's link is sent in a chat."""
    absolute = context.request.build_absolute_uri
    return {
        "title": subject.name,
        "description": wording.summary(subject),
        "url": absolute(context.request.path),
        "image": absolute(static("img/tournament.png")),
        "alt": gettext("A tournament's bracket"),
        "width": picture.WIDTH,
        "height": picture.HEIGHT,
    }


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


@register.filter
def is_local(link: str) -> bool:
    return urlsplit(link).hostname in ("localhost", "127.0.0.1", "0.0.0.0", "::1")
