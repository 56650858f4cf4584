"""Pieces of the course's pages."""

import re
from collections.abc import Iterable
from typing import Any

from django import template
from django.conf import settings
from django.urls import translate_url
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from games.facts.reasons import Fact
from games.rules.position import Side, pips
from games.rules.state import MatchState
from games.templatetags.board import board_diagram
from tutorial import glossary, guide, ideas
from tutorial.course.parts import Diagram
from tutorial.course.words import MARKED_TERM, Words, term_key

register = template.Library()


_UNBROKEN = re.compile(r"\b\d[-–]\d\b|\b(?:\d+|bar)(?:/(?:\d+|off)\*?)+(?:\(\d\))?")


@register.filter
def typeset(words: Words) -> SafeString:
    """Link each `*term*` to the glossary, and keep a roll, a score or a move on one line."""
    html = _UNBROKEN.sub(r'<span class="pair">\g<0></span>', escape(str(words)))
    return mark_safe(MARKED_TERM.sub(_link_term, html))


def _link_term(marked: re.Match[str]) -> str:
    address = glossary.address(term_key(marked))
    return format_html('<a href="{}"><dfn>{}</dfn></a>', address, mark_safe(marked["words"]))


@register.filter
def pip_count(side: Side) -> int:
    return pips(side)


@register.inclusion_tag("tutorial/further_reading.html")
def further_reading(
    state: MatchState, facts: Iterable[Fact], is_cube: object = False
) -> dict[str, Any]:
    """Links from a review's explanation to the lessons and the terms behind it."""
    return ideas.reading(state, facts, is_cube=bool(is_cube))._asdict()


@register.simple_tag(takes_context=True)
def language_links(context: template.RequestContext) -> SafeString:
    """Tell search engines where this page is in each language."""
    request = context.request
    languages = [(code, code) for code, _name in settings.LANGUAGES]
    return format_html_join(
        "",
        '<link rel="alternate" hreflang="{}" href="{}">',
        (
            (hreflang, request.build_absolute_uri(translate_url(request.path, code)))
            for hreflang, code in [*languages, ("x-default", settings.LANGUAGE_CODE)]
        ),
    )


@register.inclusion_tag("board/diagram.html")
def draw(diagram: Diagram) -> dict[str, Any]:
    return board_diagram(**diagram.drawing)


@register.inclusion_tag("tutorial/guide.html")
def rules_guide() -> dict[str, Any]:
    return {"notes": guide.NOTES}
