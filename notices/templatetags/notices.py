from django import template

from accounts.models import Player

from .. import selectors

register = template.Library()


@register.simple_tag
def count_notices(player: Player) -> int:
    return selectors.standing().filter(player=player).count()
