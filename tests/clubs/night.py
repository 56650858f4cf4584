"""Running a tournament through the real services."""

from contextlib import contextmanager

import pytest
from django.test import Client

from accounts.models import Player
from clubs.models import Entrant, LogLine, Pairing, Tournament
from clubs.refusals import ClubError
from clubs.selectors.overview import Overview
from clubs.selectors.roster import Roster
from clubs.services import desk, entries, schedule, tournaments
from notices import kinds


def account(name):
    return Player.objects.get_or_create(username=name)[0]


def browser_of(player=None):
    client = Client(headers={"accept-language": "en"})
    if player:
        client.force_login(player)
    return client


class Night:
    """`players` have accounts, and `names` are only names."""

    def __init__(self, players=0, names=(), club=None, director=None, start=True, **settings):
        self.director = director or account("Director")
        self.id = tournaments.create(self.director, club, **({"name": "Night"} | settings)).pk
        self.url = f"/t/{self.id}/"
        self.players = [account(f"Player {number}") for number in range(1, players + 1)]
        for player in self.players:
            entries.join(player, self.id)
        if names:
            entries.add_names(self.director, self.id, names)
        if start:
            tournaments.start(self.director, self.id)
            self.attend()

    @property
    def row(self):
        return Tournament.objects.get(pk=self.id)

    @property
    def overview(self):
        return Overview(Roster(self.row))

    @property
    def open(self):
        return list(Pairing.objects.filter(tournament=self.id, how=""))

    @property
    def deeds(self):
        return [line.deed for line in self.overview.log]

    def attend(self):
        schedule.attend(self.id)

    def sweep(self):
        """What the sweep and the tasks that it queues do."""
        for key in schedule.owed():
            schedule.attend(key)

    def step_of(self, player):
        overview = self.overview
        return overview.steps[overview.numbers[player.pk]]

    def rule(self, pairing, outcome, **options):
        pairing.refresh_from_db()
        ruling = desk.Ruling(pairing.pk, pairing.revision, outcome)
        desk.rule(self.director, self.id, [ruling], **options)
        pairing.refresh_from_db()

    def play_round(self):
        """The first side wins each match."""
        row = self.row
        for pairing in self.open:
            self.rule(pairing, (row.length_in(pairing.stage), 0))
        self.attend()

    def play_out(self):
        while self.open:
            self.play_round()
        return self


def stored():
    return [list(model.objects.values()) for model in (Tournament, Entrant, Pairing, LogLine)]


@contextmanager
def refused(code):
    """It is refused for this reason, and changes nothing."""
    before = stored()
    with pytest.raises(ClubError) as refusal:
        yield
    assert refusal.value.code == code
    assert stored() == before


def notices_of(player):
    own = player.notices.filter(kind__regex="^(tournament|club)").order_by("kind")
    return [kinds.get(each.kind).sentence(each.values) for each in own]
