import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from accounts.guests import create_guest
from accounts.models import Player
from games.models import Challenge, Match, Status, Terms
from games.services import presence, seeding, timers
from games.services.lobby import challenges
from tavlino.purge import purge


def players_of(match):
    return [seat.player for seat in match.seats.all()]


def test_a_link_is_taken_by_its_button_and_not_by_opening_it(visit, ada, bo):
    fields = {"length": 25, "clock": "fast", "rated": "on"}
    link = visit(ada).post("/play/friend/", fields).url
    assert f"http://testserver{link}" in visit(ada).get(link).text
    assert "Accept and play" in visit(bo).get(link).text
    assert visit(bo).get(f"{link}accept/").status_code == 405
    assert not Match.objects.exists()

    response = visit(bo).post(f"{link}accept/")
    match = Match.objects.get()
    assert response.url == visit(ada).get(link).url == match.get_absolute_url()
    assert match.terms == Terms(25, time_control="fast", rated=True)
    assert players_of(match) == [ada, bo]
    assert visit(ada).get(f"{link}status/").json() == {"pending": False}


def test_a_third_visitor_watches(visit, ada, bo):
    challenge = challenges.invite(ada, Terms(3))
    match = challenges.accept(challenge, bo)
    for client in (visit(), visit(bo)):
        assert client.post(f"/i/{challenge.code}/accept/").url == match.get_absolute_url()
    assert players_of(Match.objects.get()) == [ada, bo]
    assert Player.objects.count() == 2


def test_nobody_takes_their_own_link(visit, ada):
    link = challenges.invite(ada, Terms(3)).get_absolute_url()
    assert visit(ada).post(f"{link}accept/").url == link
    assert not Match.objects.exists()


def test_a_rated_link_asks_a_guest_to_sign_in(visit, ada):
    link = challenges.invite(ada, Terms(3, time_control="fast", rated=True)).get_absolute_url()
    for client in (visit(), visit(create_guest())):
        page = client.post(f"{link}accept/", follow=True).text
        assert "Sign in to play rated matches." in page
        assert f"?next={link}" in page
    assert not Match.objects.exists()


def test_the_match_waits_for_an_inviter_who_is_away(time, ada, bo):
    challenge = challenges.invite(ada, Terms(3))
    time.passes(days=6)
    match = challenges.accept(challenge, bo)
    seeding.mark_ready(match.id, 1)
    time.passes(hours=3)
    timers.sweep()
    match.refresh_from_db()
    assert match.status == Status.WAITING


def test_after_a_cancelled_exchange_the_link_leads_to_the_successor(visit, time, ada, bo):
    challenge = challenges.invite(ada, Terms(3))
    match = challenges.accept(challenge, bo)
    for seat in (0, 1):
        seeding.mark_ready(match.id, seat)
    time.passes(seconds=61)
    timers.sweep()
    match.refresh_from_db()
    assert visit(ada).get(challenge.get_absolute_url()).url == match.successor.get_absolute_url()


@pytest.mark.parametrize("fate", ["withdrawn", "expired", "suspended"])
def test_a_dead_link_says_so(visit, time, ada, bo, fate):
    link = challenges.invite(ada, Terms(3)).get_absolute_url()
    if fate == "withdrawn":
        visit(ada).post(f"{link}dismiss/")
    elif fate == "expired":
        time.passes(days=7)
    else:
        Player.objects.filter(pk=ada.pk).update(is_active=False)
    assert "no longer available" in visit(bo).post(f"{link}accept/", follow=True).text
    assert not Match.objects.exists()


def test_only_its_maker_withdraws_a_link(visit, ada, bo):
    link = challenges.invite(ada, Terms(3)).get_absolute_url()
    for client in (visit(), visit(bo)):
        client.post(f"{link}dismiss/")
    assert Challenge.objects.get().is_pending


def test_unused_links_are_forgotten_and_used_ones_kept(time, ada, bo):
    challenges.invite(ada, Terms(1))
    challenges.accept(challenges.invite(ada, Terms(3)), bo)
    time.passes(days=38)
    challenges.invite(ada, Terms(5))
    purge()
    assert sorted(Challenge.objects.values_list("length", flat=True)) == [3, 5]


def test_a_challenge_by_name_is_for_that_player_alone(visit, ada, bo, cleo):
    link = visit(ada).post("/play/challenge/", {"opponent": " bO ", "length": 3}).url
    assert "for one player" in visit(cleo).post(f"{link}accept/", follow=True).text
    visit(bo).post(f"{link}accept/")
    assert players_of(Match.objects.get()) == [ada, bo]


def test_the_challenger_learns_of_a_refusal(visit, ada, bo):
    link = challenges.invite(ada, Terms(3), bo).get_absolute_url()
    visit(bo).post(f"{link}dismiss/")
    assert "Bo has declined your challenge" in visit(ada).get(link).text


def test_a_second_challenge_to_a_player_replaces_the_first(ada, bo):
    challenges.invite(ada, Terms(3), bo)
    second = challenges.invite(ada, Terms(5), bo)
    assert list(Challenge.objects.pending()) == [second]


@pytest.mark.django_db(transaction=True)
def test_accepting_at_once_makes_one_match(ada):
    challenge = challenges.invite(ada, Terms(3))
    takers = [create_guest() for _ in range(4)]
    together = threading.Barrier(len(takers))

    def take(player):
        together.wait()
        try:
            return challenges.accept(challenge, player)
        except challenges.UnavailableError:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(len(takers)) as threads:
        made = [match for match in threads.map(take, takers) if match]
    assert made == [Match.objects.get()]


def test_any_page_tells_of_a_challenge_and_of_a_waiting_opponent(visit, time, ada, bo):
    challenge = challenges.invite(ada, Terms(3), bo)
    assert "Ada challenges you" in visit(bo).get("/leaderboard/").text
    match = challenges.accept(challenge, bo)
    assert "waiting for you" not in visit(ada).get("/leaderboard/").text
    presence.announce(match.seats.get(player=bo), present=True)
    assert "Bo is waiting for you at the board" in visit(ada).get("/leaderboard/").text


def test_sealed_dice_are_a_choice_for_a_live_invitation_or_challenge_only(visit, ada, bo):
    fields = {"length": 3, "clock": "fast", "sealed": "on", "opponent": "Bo"}
    for path in ("/play/friend/", "/play/challenge/"):
        link = visit(ada).post(path, fields).url
        assert "Sealed dice" in visit(bo).get(link).text
        match_id = visit(bo).post(f"{link}accept/").url.split("/")[2]
        assert Match.objects.get(pk=match_id).terms.sealed

        refused = visit(ada).post(path, fields | {"clock": "daily"})
        assert (refused.status_code, "cannot have sealed dice" in refused.text) == (400, True)

    visit(ada).post("/play/", fields)
    paired = visit(bo).post("/play/", fields).url.split("/")[2]
    assert not Match.objects.get(pk=paired).terms.sealed
