"""The parts of the lobby that any page can show."""

from typing import Any

from django import template

from games.engine.pool import engine_available
from games.forms import AiForm, FriendForm, clock_times
from games.views.lobby.visitor import blank_form

register = template.Library()
register.filter(clock_times)


@register.inclusion_tag("lobby/ai_form.html", takes_context=True)
def ai_form(context: template.RequestContext, form: AiForm | None = None) -> dict[str, Any]:
    return {"form": form or blank_form(AiForm, context.request), "available": engine_available()}


@register.inclusion_tag("lobby/friend_form.html", takes_context=True)
def friend_form(context: template.RequestContext, form: FriendForm | None = None) -> dict[str, Any]:
    return {"form": form or blank_form(FriendForm, context.request)}
