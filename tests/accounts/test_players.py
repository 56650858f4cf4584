"""Merging a guest, and exporting and erasing a player."""

import json

import pytest
from django.test import Client
from django.urls import reverse

from accounts.guests import create_guest
from accounts.models import Player
from games.fairness import verify
from games.models import Match, SecretSeed, Source, Status, Terms
from games.selectors.dice import dice_record
from games.services import chat, outbox, seeds
from games.services.matches import create_match
from tavlino import players
from tests.accounts.people import (
    PASSWORD,
    account,
    as_guest,
    mailed_link,
    sign_in,
    sign_up,
    signed_in,
)
from tests.play import act, play_on, start_match

# Each of these is merged, exported and erased by its app's `players` module.
HANDLED = {
    "admin.LogEntry.user",
    "account.EmailAddress.user",
    "clubs.Entrant.claimant",
    "clubs.Entrant.player",
    "clubs.LogLine.actor",
    "clubs.Membership.player",
    "clubs.Tournament.director",
    "accounts.Token.player",
    "games.GradingUse.player",
    "games.Block.blocked",
    "games.Block.blocker",
    "games.Challenge.challenger",
    "games.Challenge.opponent",
    "games.Follow.followed",
    "games.Follow.follower",
    "games.Holiday.player",
    "games.ImportBatch.uploader",
    "games.ClaimedName.player",
    "games.Match.uploader",
    "games.Report.accused",
    "games.Report.reporter",
    "games.Seat.player",
    "notices.Notice.about",
    "notices.Notice.player",
    "notices.Recipient.player",
    "notices.Subscription.player",
    "tutorial.PositionCard.player",
    "tutorial.PracticeCard.player",
    "tutorial.PuzzleAttempt.player",
    "tutorial.SolvedExercise.player",
}


def occupants(match):
    return [(seat.player, seat.name) for seat in match.seats.all()]


def imported_by(player):
    match = act(start_match(), "resign_match")
    Match.objects.filter(pk=match.pk).update(source=Source.IMPORTED, uploader=player)
    return match


def test_no_model_that_points_at_a_player_is_forgotten():
    relations = {
        str(relation.field)
        for relation in Player._meta.get_fields(include_hidden=True)
        if relation.auto_created
        and relation.is_relation
        and not relation.related_model._meta.auto_created
    }
    assert relations == HANDLED


@pytest.mark.parametrize("way", ["up", "in"])
def test_a_guest_keeps_everything_in_the_middle_of_a_match(client, monkeypatch, way):
    dismissed = []
    monkeypatch.setattr(outbox, "disconnect_player", dismissed.append)
    guest, rival = as_guest(client), create_guest()
    match = play_on(start_match([guest, rival], length=1), actions=3)
    upload = imported_by(guest)
    guest.solved_exercises.create(lesson="hitting", exercise="first")
    client.post(reverse("preferences"), {"theme": "dark"})

    if way == "in":
        account()
    (sign_in if way == "in" else sign_up)(client)

    maite = signed_in(client)
    assert occupants(match) == [(maite, "Maite"), (rival, rival.username)]
    assert list(maite.imports.all()) == [upload]
    assert (maite.solved_exercises.count(), maite.preferences["theme"]) == (1, "dark")
    assert not Player.objects.filter(pk=guest.pk).exists()
    assert guest.pk in dismissed
    assert play_on(match, actions=2).status == Status.PLAYING


def test_nobody_holds_both_seats(client):
    maite, guest = account(), as_guest(client)
    ended = act(start_match([maite, guest]), "resign_match", seat=1)
    playing, waiting = start_match([guest, maite]), create_match(Terms(1), [guest, maite])
    sign_in(client)
    for match in (ended, playing, waiting):
        match.refresh_from_db()
        assert set(occupants(match)) == {(maite, "Maite"), (None, guest.username)}
    assert (ended.winner, playing.winner) == (0, None)
    assert (playing.status, waiting.status) == (Status.FINISHED, Status.CANCELLED)


def test_one_account_takes_nothing_from_another(client):
    jon, _ = account("Jon"), account()
    match = start_match([jon, 1])
    sign_in(client, "Jon")
    sign_in(client)
    assert occupants(match)[0] == (jon, "Jon")


def test_a_guest_who_resets_a_password_keeps_their_matches(client):
    sign_up(Client(), email="maite@club.eus")
    guest = as_guest(client)
    match = start_match([guest, 1])
    client.post(mailed_link())
    assert signed_in(client) == guest

    client.post(reverse("account_reset_password"), {"email": "maite@club.eus"})
    form = client.get(mailed_link()).url
    client.post(form, {"password1": "itsaso-urdina-9", "password2": "itsaso-urdina-9"})
    assert occupants(match)[0] == (signed_in(client), "Maite")


def test_the_download_holds_my_data_and_no_secret(client):
    maite, jon = account(email="maite@club.eus"), account("Jon", email="jon@club.eus")
    match = start_match([jon, maite])
    chat.say(match.id, 0, "from Jon")
    chat.say(match.id, 1, "from Maite")
    client.force_login(maite)

    response = client.get(reverse("export-data"))

    data = json.loads(response.text)
    [mine] = data["matches"]
    assert (data["player"]["email"], data["solved_exercises"]) == ("maite@club.eus", [])
    assert (mine["opponent"], mine["url"]) == ("Jon", f"http://testserver/m/{match.id}/")
    assert [line["text"] for line in mine["chat"]] == ["from Maite"]
    secrets = [SecretSeed.objects.get().seed, *match.seats.values_list("seed", flat=True)]
    for secret in (*secrets, maite.password, "jon@club.eus"):
        assert secret not in response.text


def test_every_link_in_the_download_opens(client):
    guest = as_guest(client)
    start_match([guest, 1])
    act(start_match([guest, 1]), "resign_match", seat=0)
    imported_by(guest)
    data = client.get(reverse("export-data")).json()
    links = [
        each[key] for each in data["matches"] + data["imports"] for key in ("url", "moves_url")
    ]
    statuses = [link and client.get(link, follow=True).status_code for link in links]
    assert statuses == [200, None, 200, 200, 200, 200]


def test_deleting_needs_the_password(client):
    client.force_login(account())
    assert "not your password" in client.post(reverse("delete-account"), {"password": "no"}).text
    assert Player.objects.exists()
    client.post(reverse("delete-account"), {"password": PASSWORD})
    assert not Player.objects.exists()
    assert "are deleted" in client.get("/").text


def test_a_guest_deletes_without_one(client):
    as_guest(client)
    client.get(reverse("delete-account"))
    assert Player.objects.exists()
    client.post(reverse("delete-account"))
    assert not Player.objects.exists()


def test_deleting_leaves_the_opponents_matches_whole_and_verifiable():
    maite, jon = account(), account("Jon")
    rated = play_on(start_match([maite, jon], time_control="normal", rated=True), actions=4)
    waiting, upload = create_match(Terms(1), [jon, maite]), imported_by(maite)
    chat.say(rated.id, 0, "from Maite")
    chat.say(rated.id, 1, "from Jon")
    played = list(rated.records.values_list("data", flat=True))

    players.erase(maite)

    seeds.reveal(rated.id)
    for row in (rated, waiting, jon):
        row.refresh_from_db()
    assert occupants(rated) == [(None, ""), (jon, "Jon")]
    assert (rated.winner, waiting.status) == (1, Status.CANCELLED)
    assert jon.rating > 1500
    assert list(rated.records.values_list("data", flat=True))[: len(played)] == played
    assert verify.verify_record(dice_record(rated)) > 0
    assert [str(line) for line in rated.chat.all()] == ["from Jon"]
    assert not Match.objects.filter(pk=upload.pk).exists()
    assert sign_up(Client()).status_code == 302
