"""How a match is run. Whatever depends on its pace or its purpose asks here."""

from typing import NamedTuple

from django.db import models
from django.db.models import Q
from django.utils.translation import pgettext_lazy

from games.rules.clock import DAY_PACES


class Purpose(models.TextChoices):
    CASUAL = "casual", pgettext_lazy("match purpose", "Between two people")
    STUDY = "study", pgettext_lazy("match purpose", "With the AI")
    ONE_DEVICE = "one_device", pgettext_lazy("match purpose", "Two at one device")
    TOURNAMENT = "tournament", pgettext_lazy("match purpose", "In a tournament")


REMOTE = (Purpose.CASUAL, Purpose.TOURNAMENT)
BY_DAYS = Q(time_control__in=list(DAY_PACES))
"""For matches and for challenges."""


class Regime(NamedTuple):
    time_control: str
    purpose: str = Purpose.CASUAL

    @property
    def is_by_days(self) -> bool:
        """The two need never be present together, from the seed exchange on."""
        return self.time_control in DAY_PACES

    @property
    def is_remote(self) -> bool:
        """Two people, each at their own device, who may chat and be sent notices."""
        return self.purpose in REMOTE

    @property
    def is_tournament(self) -> bool:
        """The two did not choose each other: neither may cancel it, and there is no rematch."""
        return self.purpose == Purpose.TOURNAMENT

    @property
    def is_at_one_device(self) -> bool:
        return self.purpose == Purpose.ONE_DEVICE

    @property
    def allows_claims(self) -> bool:
        """With no clock, a claim is the only remedy against someone who has left."""
        return self.is_remote and not self.time_control

    @property
    def allows_seal(self) -> bool:
        """Every roll needs each player's own device to answer at once."""
        return not (self.is_by_days or self.is_at_one_device)

    @property
    def notifies_turns(self) -> bool:
        """On a live clock, a player who has left would be told too late."""
        return self.is_by_days or self.allows_claims

    @property
    def closes_analysis(self) -> bool:
        """A match by days closes only its own positions."""
        return self.is_remote and not self.is_by_days
