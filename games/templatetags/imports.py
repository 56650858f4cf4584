"""The lines of a batch's report."""

from collections.abc import Mapping
from typing import NamedTuple

from django import template
from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

from games.file_wording import describe
from games.models import Outcome

register = template.Library()
register.filter("described", describe)


class Badge(NamedTuple):
    label: Promise | str
    tone: str = ""


_BADGES: dict[str, Badge] = {
    Outcome.IMPORTED: Badge(pgettext_lazy("file in a batch", "Imported"), "good"),
    Outcome.KNOWN: Badge(pgettext_lazy("file in a batch", "Already there")),
    Outcome.POSITION: Badge(pgettext_lazy("file in a batch", "Position")),
    Outcome.REFUSED: Badge(pgettext_lazy("file in a batch", "Not imported"), "bad"),
    Outcome.WAITING: Badge(pgettext_lazy("file in a batch", "Waiting")),
}


@register.filter
def outcome_of(outcome: str) -> Badge:
    return _BADGES[outcome]


@register.filter
def outcome_counts(counts: Mapping[str, int]) -> list[tuple[Badge, int]]:
    return [(badge, counts[outcome]) for outcome, badge in _BADGES.items() if counts.get(outcome)]
