"""Pieces of the course's pages."""

import re
from typing import Any

from django import template
from django.conf import settings
from django.urls import translate_url
from django.utils.html import escape, format_html_join
from django.utils.safestring import SafeString, mark_safe

from games.templatetags.board import board_diagram
from tutorial.course.parts import Diagram
from tutorial.course.words import Words

register = template.Library()


@register.filter
def typeset(words: Words) -> SafeString:
    """Mark each `*term*` as being defined, and keep a roll or a score on one line."""
    html = re.sub(r"\*(.+?)\*", r"<dfn>\1</dfn>", escape(str(words)))
    return mark_safe(re.sub(r"\d[-–]\d", r'<span class="pair">\g<0></span>', html))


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
