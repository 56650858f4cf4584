"""The name of each topic, in the reader's language."""

from django.utils.translation import pgettext_lazy

from .facts.topics import Topic

TOPICS = {
    Topic.OPENING: pgettext_lazy("topic", "Openings"),
    Topic.RACE: pgettext_lazy("topic", "Races"),
    Topic.ATTACK: pgettext_lazy("topic", "Attacks"),
    Topic.PRIME: pgettext_lazy("topic", "Primes"),
    Topic.HOLDING: pgettext_lazy("topic", "Holding games"),
    Topic.BACK_GAME: pgettext_lazy("topic", "Back games"),
    Topic.BEARING_OFF: pgettext_lazy("topic", "Bearing off"),
    Topic.MIDDLE_GAME: pgettext_lazy("topic", "Other middle games"),
    Topic.MISSED_DOUBLE: pgettext_lazy("topic", "Missed doubles"),
    Topic.WRONG_DOUBLE: pgettext_lazy("topic", "Wrong doubles"),
    Topic.WRONG_TAKE: pgettext_lazy("topic", "Wrong takes"),
    Topic.WRONG_DROP: pgettext_lazy("topic", "Wrong drops"),
}
