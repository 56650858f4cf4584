"""A player's reviews, for other pages."""

from typing import Any

from django import template

from accounts.models import Player
from games.facts.topics import Topic
from games.selectors.review import performances
from games.topic_wording import TOPICS

register = template.Library()


@register.inclusion_tag("review/performance_chart.html")
def performance_chart(player: Player, is_me: bool = False) -> dict[str, Any]:
    return {"points": performances(player), "is_me": is_me}


@register.filter
def topic_name(topic: Topic) -> str:
    return str(TOPICS[topic])
