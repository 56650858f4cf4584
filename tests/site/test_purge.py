"""The purge removes what nobody can use, and nothing that a person could still open."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from accounts.guests import create_guest
from accounts.models import NAMELESS, Player
from games.formats.mat import read_match
from games.models import Match, Outage, SeatOutage, SecretSeed, Terms
from games.services import matches, timers
from games.services.imports import import_match
from games.services.lobby import challenges, conduct
from tavlino.celery import app
from tavlino.purge import purge
from tests.formats.matches import SAMPLE
from tests.play import finished_match, start_match


@pytest.fixture
def guest(time):
    """Makes a guest who joined at the test's present time."""

    def make(browser=None):
        player = create_guest(browser)
        Player.objects.filter(pk=player.pk).update(date_joined=time.now)
        return player

    return make


def exists(row):
    return type(row).objects.filter(pk=row.pk).exists()


def test_beat_sends_it_to_a_worker_that_knows_it():
    app.loader.import_default_modules()
    name = app.conf.beat_schedule["purge"]["task"]
    assert app.tasks[name].run is purge
    assert app.amqp.router.route({}, name)["queue"].name == "review"


def test_a_guest_stays_for_as_long_as_their_session(time, guest):
    player, client = guest(), Client()
    client.force_login(player)
    time.passes(days=300)
    # Choosing anything saves the session, and so renews it, without a new sign-in.
    session = client.session
    session["choices"] = {}
    session.save()
    time.passes(days=300)
    assert not any(purge().values())

    time.passes(days=66)
    assert {kind for kind, count in purge().items() if count == 1} == {"sessions", "guests"}
    assert not exists(player)
    assert not Session.objects.exists()


def test_a_guest_with_no_session_stays_while_their_browser_may_know_them(time, guest):
    known, unknown = guest("a browser's key"), guest()
    time.passes(days=29)
    assert purge()["guests"] == 0
    time.passes(days=335)
    purge()
    assert (exists(known), exists(unknown)) == (True, False)
    time.passes(days=2)
    purge()
    assert not exists(known)


def test_matches_that_never_started_go_with_their_last_person(time, guest):
    lost, account = guest(), Player.objects.create_user("Maite")
    against_ai = matches.create_match(Terms(1), [lost, 3])
    shared = challenges.accept(challenges.invite(lost, Terms(1)), account)
    time.passes(days=31)
    timers.sweep()
    assert purge()["guests"] == 1
    assert list(Match.objects.all()) == [shared]
    assert [seat.name for seat in shared.seats.all()] == ["", "Maite"]
    assert not SecretSeed.objects.filter(pk=against_ai.id).exists()


def test_whoever_owns_anything_else_stays(time, guest):
    account = Player.objects.create_user("Maite")
    Player.objects.create(username=NAMELESS, is_active=False)
    finished_match([guest(), 1])
    start_match([guest(), guest()])
    import_match(read_match(SAMPLE), guest())
    conduct.block(account, guest())
    players, stored = Player.objects.count(), Match.objects.count()
    time.passes(days=5000)
    timers.sweep()
    assert purge()["guests"] == 0
    assert (Player.objects.count(), Match.objects.count()) == (players, stored)


def test_an_invitation_keeps_its_guest_while_its_link_says_anything(time, guest):
    host = guest()
    challenges.invite(host, Terms(1))
    time.passes(days=36)
    assert not any(purge().values())
    time.passes(days=2)
    assert {kind for kind, count in purge().items() if count} == {"challenges", "guests"}


def test_outages_go_after_400_days(time):
    seat = start_match().seats.first()
    for days in (399, 401):
        span = {"started_at": time.now - timedelta(500), "ended_at": time.now - timedelta(days)}
        Outage.objects.create(**span)
        SeatOutage.objects.create(seat=seat, is_cut_off=False, **span)
    assert purge()["outages"] == 2
    assert Outage.objects.get().ended_at == SeatOutage.objects.get().ended_at
    assert Outage.objects.get().ended_at == time.now - timedelta(399)
