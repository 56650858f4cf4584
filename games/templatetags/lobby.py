"""The parts of the lobby that any page can show."""

from typing import Any

from django import template
from django.db.models import Model
from django.template.loader import render_to_string
from django.utils.translation import get_language

from accounts.access import player_of
from accounts.models import Player
from games.forms import AiForm, FriendForm, clock_times
from games.remembered_forms import blank_form
from games.selectors import challenges, profiles
from games.selectors.engine import engine_available
from games.selectors.lobby import awaited_at

# These pages show the same things themselves, or must not be disturbed.
_WITHOUT_NOTICE = {"lobby", "invitation", "match"}
_NOTICES = 3

register = template.Library()
register.filter(clock_times)
register.simple_tag(engine_available)


@register.inclusion_tag("lobby/ai_form.html", takes_context=True)
def ai_form(context: template.RequestContext, form: AiForm | None = None) -> dict[str, Any]:
    return {"form": form or blank_form(AiForm, context.request), "available": engine_available()}


@register.inclusion_tag("lobby/friend_form.html", takes_context=True)
def friend_form(context: template.RequestContext, form: FriendForm | None = None) -> dict[str, Any]:
    return {"form": form or blank_form(FriendForm, context.request)}


@register.simple_tag
def shared_row(name: str, **context: Model) -> str:
    """A row that is the same for every visitor, rendered once a language and kept on its object."""
    [subject] = context.values()
    rendered: dict[tuple[str, str | None], str] = vars(subject).setdefault("_rendered_rows", {})
    if (key := (name, get_language())) not in rendered:
        rendered[key] = render_to_string(name, context)
    return rendered[key]


@register.inclusion_tag("lobby/block_button.html", takes_context=True)
def block_button(context: template.RequestContext, other: Player) -> dict[str, Any]:
    player = player_of(context.request)
    if player is None or player == other:
        return {}
    is_blocked = player.blocks.filter(blocked=other).exists()
    return {"other": other, "is_blocked": is_blocked, "next": context.request.path}


@register.inclusion_tag("lobby/follow_button.html", takes_context=True)
def follow_button(context: template.RequestContext, other: Player) -> dict[str, Any]:
    player = player_of(context.request)
    if player is None or player == other or other.is_guest or not other.is_active:
        return {}
    is_followed = player.follows.filter(followed=other).exists()
    return {"other": other, "is_followed": is_followed, "next": context.request.path}


@register.inclusion_tag("lobby/notice.html", takes_context=True)
def lobby_notice(context: template.Context) -> dict[str, Any]:
    """Who has challenged the visitor, or waits for them at a board."""
    request = context.get("request")
    if not request or not (route := request.resolver_match) or route.url_name in _WITHOUT_NOTICE:
        return {}
    if not (player := player_of(request)):
        return {}
    return {
        "received": challenges.received(player)[:_NOTICES],
        "awaited": profiles.encounters(awaited_at(player)[:_NOTICES]),
    }
