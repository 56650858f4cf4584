"""Links to a position: its picture, and the preview that other sites show for a page."""

import re
from typing import Any

from django import template
from django.urls import reverse
from django.utils.http import urlencode

from games import picture
from games.formats.ids import Setup, write_gnubg_id, write_xgid
from games.formats.links import query_for
from games.rules.state import MatchState
from games.selectors.records import pictured_state

register = template.Library()
register.filter(pictured_state)


@register.filter
def position_query(state: MatchState) -> str:
    return urlencode(query_for(state))


@register.filter
def position_ids(state: MatchState) -> dict[str, str]:
    return {"xgid": write_xgid(Setup(state)), "gnubg": write_gnubg_id(Setup(state))}


@register.filter(is_safe=True)
def unbroken_rolls(markup: str) -> str:
    """A line must not end in the middle of a roll such as 2-1."""
    return re.sub(r"\b[1-6]-[1-6]\b\??", r'<span class="unbroken">\g<0></span>', markup)


@register.filter
def picture_url(state: MatchState, seat: int = 0) -> str:
    return reverse("position-picture", query=query_for(state) | ({"seat": "1"} if seat else {}))


@register.inclusion_tag("board/preview.html", takes_context=True)
def link_preview(
    context: template.RequestContext,
    state: MatchState,
    title: str,
    description: str,
    *,
    url: str = "",
    seat: int = 0,
) -> dict[str, Any]:
    """Open Graph tags for a page's head. `url` is the page's lasting address, if not its own."""
    absolute = context.request.build_absolute_uri
    return {
        "title": title,
        "description": description,
        "url": absolute(url or None),
        "image": absolute(picture_url(state, seat)),
        "width": picture.WIDTH,
        "height": picture.HEIGHT,
    }
