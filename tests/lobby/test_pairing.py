import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from accounts.guests import create_guest
from games.models import Challenge, Match, Seat, Terms
from games.services import matches, presence
from games.services.lobby import challenges, conduct, pairing
from tests.play import start_match

FAST = Terms(3, time_control="fast", listed=True)


def search_of(player):
    return Challenge.objects.open().get(challenger=player)


def test_two_who_want_the_same_match_are_paired(visit, ada, bo):
    fields = {"length": 3, "clock": "fast", "rated": "on"}
    assert visit(ada).post("/play/", fields).url == "/play/"
    assert "Looking for an opponent" in visit(ada).get("/play/").text
    response = visit(bo).post("/play/", fields)
    match = Match.objects.get()
    assert response.url == match.get_absolute_url()
    assert match.terms == FAST._replace(rated=True)
    assert visit(ada).get("/play/lists/").context["summons"] == match
    assert not Challenge.objects.pending().exists()


@pytest.mark.parametrize("other", [{"length": 5}, {"time_control": "normal"}, {"rated": True}])
def test_different_wishes_are_listed_and_not_paired(visit, ada, bo, other):
    pairing.seek(ada, FAST._replace(**other))
    assert pairing.seek(bo, FAST) is None
    assert list(visit(bo).get("/play/").context["open_challenges"]) == [search_of(ada)]

    visit(bo).post(f"/i/{search_of(ada).code}/accept/")
    assert Match.objects.get().terms == FAST._replace(**other)
    assert not Challenge.objects.pending().exists()


def test_a_new_search_replaces_the_last_and_never_pairs_with_it(ada):
    for terms in (FAST, FAST, Terms(5)):
        assert pairing.seek(ada, terms) is None
    assert search_of(ada).length == 5


@pytest.mark.parametrize("how", ["closed", "silent"])
def test_someone_who_left_is_paired_only_on_returning(visit, time, ada, bo, how):
    pairing.seek(ada, FAST)
    code = search_of(ada).code
    if how == "closed":
        pairing.leave(ada.pk, code)
    else:
        time.passes(seconds=11)
    assert pairing.seek(bo, FAST) is None
    page = visit(bo).post(f"/i/{code}/accept/", follow=True)
    assert "That player has left the lobby." in page.text
    assert not page.context["open_challenges"]
    assert not Match.objects.exists()

    pairing.attend(ada.pk, code)
    assert {seat.player for seat in Match.objects.get().seats.all()} == {ada, bo}


def test_a_search_ends_after_five_minutes_away(time, ada, bo):
    pairing.seek(ada, FAST)
    code = search_of(ada).code
    time.passes(minutes=5)
    pairing.seek(bo, FAST)
    pairing.attend(ada.pk, code)
    assert not Match.objects.exists()


def test_only_its_owner_keeps_a_search_alive(time, ada, bo):
    pairing.seek(ada, FAST)
    time.passes(seconds=11)
    pairing.attend(bo.pk, search_of(ada).code)
    assert search_of(ada).is_unattended


@pytest.mark.parametrize("order", [1, -1])
def test_a_block_keeps_two_players_from_pairing(visit, ada, bo, order):
    conduct.block(*[ada, bo][::order])
    pairing.seek(ada, FAST)
    assert pairing.seek(bo, FAST) is None
    assert not visit(bo).get("/play/").context["open_challenges"]
    visit(bo).post(f"/i/{search_of(ada).code}/accept/")
    assert not Match.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_crowd_that_searches_at_once_gets_one_match_each():
    crowd = [create_guest() for _ in range(8)]
    together = threading.Barrier(len(crowd))

    def search(player):
        together.wait()
        pairing.seek(player, FAST)
        for own in Challenge.objects.open().filter(challenger=player):
            pairing.attend(player.pk, own.code)
        connection.close()

    with ThreadPoolExecutor(len(crowd)) as threads:
        list(threads.map(search, crowd))
    assert sorted(Seat.objects.values_list("player", flat=True)) == [each.pk for each in crowd]


def test_an_empty_lobby_offers_the_ai_by_name(visit):
    page = visit().get("/play/lists/").text
    assert "Nobody else is looking" in page
    assert "Play the AI" in page


def test_the_lobby_lists_my_matches_and_other_peoples_public_ones(visit, time, ada, bo, cleo):
    start_match(listed=True)
    time.passes(minutes=11)
    mine, public = start_match([ada, bo], listed=True), start_match([bo, cleo], listed=True)
    start_match([bo, cleo])
    matches.stop(start_match([ada, cleo], listed=True).id)
    page = visit(ada).get("/play/")
    assert [each.match for each in page.context["playing"]] == [mine]
    assert list(page.context["to_watch"]) == [public]
    assert "Bo – Cleo · 0–0" in page.text


def test_an_old_match_calls_its_player_only_while_the_opponent_waits(visit, time, ada, bo):
    def summons():
        return visit(ada).get("/play/lists/").context["summons"]

    match = challenges.accept(challenges.invite(ada, FAST), bo)
    time.passes(hours=1)
    assert summons() is None
    presence.announce(match.seats.get(player=bo), present=True)
    assert summons() == match
    presence.announce(match.seats.get(player=ada), present=False)
    assert summons() is None
