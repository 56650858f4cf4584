"""Following players, seeing who is online, and the record between two of them."""

import pytest

from accounts.guests import create_guest
from games.services import presence
from games.services.lobby import conduct, follows
from tavlino import players
from tests.play import act, start_match


def followed(client):
    rows = client.get("/following/").context["followed"]
    return [(player.username, is_online) for player, is_online in rows]


def test_following_twice_is_following_once(visit, ada, bo):
    client = visit(ada)
    for _ in range(2):
        client.post("/following/add/", {"name": "bo"})
    assert followed(client) == [("Bo", False)]
    assert "Stop following" in client.get("/players/Bo/").text
    for _ in range(2):
        client.post("/following/remove/", {"name": "Bo"})
    assert followed(client) == []


def test_a_guest_cannot_be_followed_and_the_limit_is_explained(visit, ada, bo, cleo, monkeypatch):
    monkeypatch.setattr(follows, "MOST_FOLLOWED", 1)
    client = visit(ada)
    answers = [
        client.post("/following/add/", {"name": each.username}, follow=True).text
        for each in (create_guest(), bo, cleo)
    ]
    assert "only other players with an account" in answers[0]
    assert "up to 1 players" in answers[2]
    assert followed(client) == [("Bo", False)]
    assert visit().post("/following/add/", {"name": "Bo"}).status_code == 403


def test_online_means_on_any_page_or_at_a_board_and_lapses(time, visit, ada, bo, cleo):
    client = visit(ada)
    for other in (bo, cleo):
        follows.follow(ada, other)
    presence.note_online([cleo.pk])
    assert followed(client) == [("Cleo", True), ("Bo", False)]
    presence.renew([start_match([bo, 1]).seats.get(number=0).pk])
    assert list(client.get("/").context["friends_here"]) == [bo, cleo]
    time.passes(minutes=1)
    assert followed(client) == [("Bo", False), ("Cleo", False)]


def test_a_block_hides_each_from_the_other(visit, ada, bo, cleo):
    follows.follow(ada, bo)
    follows.follow(bo, ada)
    presence.note_online([ada.pk, bo.pk])
    conduct.block(bo, ada)
    assert (followed(visit(ada)), followed(visit(bo))) == ([("Bo", False)], [])
    assert not visit(ada).get("/players/Bo/").context["is_online"]
    assert visit(cleo).get("/players/Bo/").context["is_online"]
    assert visit(ada).get("/play/").context["here"] == []


def test_the_lobby_names_accounts_and_counts_guests(visit, ada, bo, cleo):
    presence.note_online([ada.pk])
    assert "It is quiet here" in visit(ada).get("/play/").text
    follows.follow(ada, cleo)
    presence.note_online([bo.pk, cleo.pk, create_guest().pk])
    page = visit(ada).get("/play/")
    assert (page.context["here"], page.context["unnamed_here"]) == ([cleo, bo], 1)
    assert "It is quiet here" not in page.text


def test_only_listed_matches_are_among_the_results(visit, ada, bo):
    shown, _ = (act(start_match([ada, bo], listed=each), "resign_match") for each in (True, False))
    start_match([ada, bo], listed=True)
    assert visit().get("/play/").context["results"] == [shown]


def test_a_profile_shows_the_record_against_its_visitor(visit, ada, bo, cleo):
    for pair, quitter in (([ada, bo], 0), ([ada, bo], 1), ([bo, ada], 0), ([bo, cleo], 0)):
        act(start_match(pair), "resign_match", seat=quitter)
    page = visit(ada).get("/players/Bo/?mine=1")
    assert "you have won 2 and lost 1" in page.text
    assert len(page.context["encounters"]) == 3
    assert "Between you two" not in visit(bo).get("/players/Bo/").text


@pytest.mark.parametrize("has_played", [False, True])
def test_home_leads_with_the_matches_that_await_the_player(visit, bo, has_played):
    guest = create_guest()
    for _ in range(4 * has_played):
        start_match([guest, bo], time_control="daily")
    page = visit(guest).get("/")
    assert ("Welcome back" in page.text) == has_played
    turns = [each.is_my_turn for each in page.context.get("as_boards", [])]
    assert (len(turns), turns) == (4 * has_played, sorted(turns, reverse=True))


def test_an_account_inherits_whom_its_guest_followed(ada, bo, cleo):
    guest = create_guest()
    follows.follow(ada, bo)
    for other in (ada, bo, cleo):
        follows.follow(guest, other)
    players.merge(guest, ada)
    assert [each["name"] for each in players.export(ada)["following"]] == ["Bo", "Cleo"]
