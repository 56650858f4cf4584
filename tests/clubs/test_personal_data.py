"""Merging, exporting and erasing someone who has played in tournaments."""

import json

from django.core.serializers.json import DjangoJSONEncoder

from accounts.guests import create_guest
from clubs.models import Club, State
from clubs.selectors import lists, tables
from clubs.services import clubs, entries, tournaments
from notices.models import Notice
from tavlino import players
from tests.clubs.night import Night, account, browser_of, stored
from tests.play import exchange_seeds


def with_a_guest(**settings):
    night, guest = Night(3, start=False, **settings), create_guest()
    entries.join(guest, night.id, "Miren")
    tournaments.start(night.director, night.id)
    night.attend()
    return night, guest


def test_a_guest_who_signs_up_keeps_their_place_and_match():
    night, guest = with_a_guest(venue="online")
    match_id, miren = night.step_of(guest).card.match_id, account("Miren A")
    players.merge(guest, miren)
    night.attend()
    assert night.step_of(miren).card.match_id == match_id == miren.seats.get().match_id


def test_a_guest_who_signs_in_to_another_entrant_gives_up_the_second_place():
    night, guest = with_a_guest(venue="online")
    players.merge(guest, night.players[0])
    assert [each.name for each in night.overview.people.values() if each.withdrawn] == ["Miren"]
    assert night.play_out().row.state == State.FINISHED


def test_the_export_has_clubs_entries_and_results():
    club = clubs.found(account("Director"), name="Club")
    night = Night(2, club=club).play_out()
    exported = players.export(night.players[0])
    [entry] = exported["tournaments"]
    assert (entry["id"], sorted(entry["results"][0]["score"])) == (night.id, [0, 3])
    directed = json.loads(json.dumps(players.export(night.director), cls=DjangoJSONEncoder))
    assert (directed["clubs"][0]["role"], len(directed["tournaments_directed"])) == ("owner", 1)


def test_a_deleted_players_results_stand_without_the_name(time):
    club = clubs.found(account("Director"), name="Club")
    past, now = Night(4, club=club).play_out(), Night(4, club=club, venue="online")
    coming = Night(4, club=club, start=False)
    for pairing in now.open:
        exchange_seeds(pairing.match)
    before = [row.standing for row in past.overview.table]
    rated = [row.rating for row in tables.ratings(club) if row.who.name != "Player 1"]
    players.erase(past.players[0])
    assert [row.standing for row in past.overview.table] == before
    assert [row.rating for row in tables.ratings(club)] == rated
    assert "Player 1" not in repr([stored(), list(Notice.objects.values())])
    assert "Former player 1" in browser_of().get(past.url + "results.csv").text
    assert (len(now.open), len(coming.overview.people)) == (1, 3)


def test_a_deleted_owners_club_passes_on_and_their_own_event_ends():
    owner, ane = account("Director"), account("Ane")
    shared, alone = (clubs.found(owner, name=name) for name in ("Shared", "Alone"))
    clubs.join(ane, shared.pk)
    in_club, own = Night(2, club=shared), Night(2)
    tournaments.announce(owner, in_club.id, "Call me on 555")
    players.erase(owner)
    assert [(each.player, each.role) for each in lists.members(shared)] == [(ane, "owner")]
    assert Club.objects.get(pk=alone.pk).closed_at
    assert (in_club.row.state, own.row.state) == (State.RUNNING, State.CANCELLED)
    assert "Call me" not in repr([stored(), list(Notice.objects.values())])
