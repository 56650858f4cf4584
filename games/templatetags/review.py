"""A player's reviews, for other pages."""

from typing import Any

from django import template

from accounts.models import Player
from games.selectors.review import performances

register = template.Library()


@register.inclusion_tag("review/performance_chart.html")
def performance_chart(player: Player) -> dict[str, Any]:
    return {"points": performances(player)}
