"""Two people at one device."""

import pytest

from accounts.models import Player
from games.models import Match, Terms
from games.refusals import RefusedError
from games.selectors import profiles
from games.selectors.review import live_match_with_person
from games.services import chat, rematch
from games.services.matches import create_at_one_device
from notices.models import Notice
from tavlino import players
from tests.play import exchange_seeds, play_on

FORM = {"first": "Ama", "second": "Iñaki", "length": 3, "cube": "on"}


def names(match):
    return [str(seat) for seat in match.seats.all()]


@pytest.fixture
def match(ada):
    return exchange_seeds(create_at_one_device(Terms(1), ada, ["Ama", "Iñaki"]))


def test_it_takes_two_names_and_no_account(visit):
    client = visit()
    answer = client.post("/play/here/", FORM | {"rated": "on", "clock": "fast"})
    match = Match.objects.get()
    assert (answer.url, names(match)) == (match.get_absolute_url(), ["Ama", "Iñaki"])
    assert (match.terms, Player.objects.get().is_guest) == (Terms(3), True)
    assert "Ama – Iñaki" in client.get("/play/here/").text


@pytest.mark.parametrize("second", ["", "AMA", "<b>", "x" * 21])
def test_a_bad_name_is_explained_and_the_other_is_kept(visit, second):
    answer = visit().post("/play/here/", FORM | {"second": second})
    assert (answer.status_code, list(answer.context["form"].errors)) == (400, ["second"])
    assert 'value="Ama"' in answer.text


def test_it_is_never_rated(ada):
    with pytest.raises(ValueError, match="clock"):
        create_at_one_device(Terms(1, time_control="fast", rated=True), ada, ["Ama", "Aita"])


def test_it_is_replayed_and_verified_truthfully_and_counts_for_nobody(visit, ada, match):
    assert live_match_with_person(ada) is None
    with pytest.raises(RefusedError):
        chat.say(match.id, 0, "Hello")
    play_on(match)
    assert visit().get(f"/m/{match.id}/replay/").status_code == 200
    assert "held the secrets of both seats" in visit().get(f"/m/{match.id}/verify/").text
    assert match.games.get().review_due_at
    assert (set(profiles.record(ada).values()), Notice.objects.count()) == ({0}, 0)


def test_one_request_makes_the_rematch(match):
    rematch.request_rematch(play_on(match).id, 0)
    following = Match.objects.get(predecessor=match)
    assert (names(following), following.regime) == (names(match), match.regime)


def test_the_names_stay_on_signing_up_and_go_with_the_account(ada, bo, match):
    players.merge(ada, bo)
    assert (names(match), match.seats.first().player) == (["Ama", "Iñaki"], bo)
    players.erase(bo)
    assert set(match.seats.values_list("name", flat=True)) == {""}
