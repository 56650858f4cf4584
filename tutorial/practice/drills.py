"""What a drill of one topic sets next."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import Player
from games.facts.topics import Topic
from games.models import Blunder
from games.topic_wording import TOPICS

from . import cards, selectors
from .selectors import Standing

_DOUBLING = (Topic.MISSED_DOUBLE, Topic.WRONG_DOUBLE)
_ANSWERING = (Topic.WRONG_TAKE, Topic.WRONG_DROP)


class Drill(NamedTuple):
    standing: Standing
    blunder: Blunder | None
    entry: cards.Entry | None
    """What to set when no blunder is due."""


def topic_named(name: str) -> Topic | None:
    return Topic(name) if name in TOPICS else None


def title(topic: Topic) -> str:
    if topic in _DOUBLING:
        return _("When to double")
    return _("When to take") if topic in _ANSWERING else str(TOPICS[topic])


def drill(player: Player | None, topic: Topic) -> Drill:
    """A cube error is drilled with its opposite, or every answer would be the same."""
    topics = next((pair for pair in (_DOUBLING, _ANSWERING) if topic in pair), (topic,))
    stock, entry = cards.pile(player, cards.of_topic(*topics))
    if player is None:
        return Drill(stock, None, entry)
    own = selectors.standing(player, topics)
    standing = Standing(
        own.due + stock.due,
        own.later + stock.later,
        own.learnt + stock.learnt,
        min(filter(None, (own.next_at, stock.next_at)), default=None),
    )
    return Drill(standing, selectors.next_blunder(player, topics), entry)
