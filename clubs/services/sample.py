"""A labelled sample event, run through the services that a real one uses."""

import random
from typing import Any

from django.contrib.auth.hashers import make_password
from django.utils.translation import gettext

from accounts.models import Player
from clubs.models import Tournament

from . import desk, entries, schedule, tournaments

_DIRECTOR = "Tavlino (demo)"
"""Nobody can sign up with this name, since it has brackets."""


def run(players: int, **settings: Any) -> Tournament:
    """Play it to the end, with random results on real boards."""
    defaults = {"password": make_password(None)}
    director, _ = Player.objects.get_or_create(username=_DIRECTOR, defaults=defaults)
    name = gettext("Sample tournament")
    tournament = tournaments.create(director, sample=True, name=name, length=5, **settings)
    names = (f"{gettext('Player')} {number}" for number in range(1, players + 1))
    entries.add_names(director, tournament.pk, names)
    tournaments.start(director, tournament.pk)
    while True:
        schedule.attend(tournament.pk)
        if not (waiting := list(tournament.pairings.filter(how=""))):
            return Tournament.objects.get(pk=tournament.pk)
        rulings = [
            desk.Ruling(each.pk, each.revision, _score(tournament.length_in(each.stage)))
            for each in waiting
        ]
        desk.rule(director, tournament.pk, rulings)


def _score(length: int) -> tuple[int, int]:
    lost = random.randrange(length)
    return random.choice([(length, lost), (lost, length)])
