"""The decks that ship with the site, and saved positions."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.test import Client

from accounts.guests import create_guest
from accounts.models import Player
from games.facts.cube import best_action
from games.formats.ids import read_xgid
from tests.play import play_on, start_match
from tests.practice.plays import listed, unlisted
from tests.review.sample import grade_all, imported, words
from tutorial import players
from tutorial.models import PositionCard
from tutorial.practice import cards, deck_views, services
from tutorial.practice.decks import STOCK_DECKS
from tutorial.practice.stock import Collection, positions

OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"
OPENINGS = "/practice/decks/openings/"


def shown(client, path):
    """The page's position, and where its answer goes."""
    context = client.get(path).context
    return context["state"], context["answer_url"]


def save(client, xgid=OPENING, **query):
    return client.post("/practice/save/", query_params={"id": xgid, **query})


@pytest.mark.parametrize("deck", STOCK_DECKS)
def test_a_newcomer_solves_each_deck_without_the_engine(client, db, questions, deck):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    for solved in positions(deck)[:4]:
        state, url = shown(client, f"/practice/decks/{deck}/")
        assert state == solved.state
        if solved.cube:
            fields = {"verb": best_action(state, solved.cube)}
        else:
            fields = {"verb": "play", "steps": listed(solved)}
        html = client.post(url, fields).json()["html"]
        assert words(html).startswith("Right! This position comes back in 1 day.")
        assert "Save to practice" not in html
    assert Player.objects.get().position_cards.count() == 4
    assert questions == []


def test_a_wrong_cube_action_costs_its_margin(client, player):
    solved, (state, url) = positions(Collection.CUBE)[0], shown(client, "/practice/decks/cube/")
    other = {"roll": "double", "double": "roll", "take": "drop", "drop": "take"}
    said = words(client.post(url, {"verb": other[best_action(state, solved.cube)]}).json()["html"])
    assert said.startswith("Not this time.")
    assert f"−{solved.margin:.3f}" in said


def test_a_missed_position_comes_back_before_the_new_ones(ask, client, player, time):
    first, second = positions(Collection.OPENINGS)[:2]
    said = words(ask(shown(client, OPENINGS)[1], verb="play", steps=unlisted(first)).json()["html"])
    assert said.startswith("Not this time.")
    assert "Played" in said
    assert shown(client, OPENINGS)[0] == second.state
    time.passes(minutes=11)
    assert shown(client, OPENINGS)[0] == first.state


def test_without_the_engine_a_weak_play_is_still_shown_the_best(client, player, monkeypatch):
    monkeypatch.setattr(deck_views, "engine_available", lambda: False)
    fields = {"verb": "play", "steps": unlisted(positions(Collection.OPENINGS)[0])}
    said = words(client.post(shown(client, OPENINGS)[1], fields).json()["html"])
    assert said.startswith("Not this time.")
    assert "Best" in said


def test_an_answer_sent_twice_counts_once(client, player):
    url, steps = shown(client, OPENINGS)[1], listed(positions(Collection.OPENINGS)[0])
    for _ in range(2):
        client.post(url, {"verb": "play", "steps": steps})
    assert PositionCard.objects.get().streak == 1


def test_a_different_answer_from_a_second_tab_is_said_not_to_count(ask, client, player):
    url, first = shown(client, OPENINGS)[1], positions(Collection.OPENINGS)[0]
    ask(url, verb="play", steps=listed(first))
    reply = ask(url, verb="play", steps=unlisted(first)).json()["html"]
    assert "does not count" in reply
    assert "comes back" not in reply


def test_a_finished_deck_says_when_it_goes_on(client, player, time):
    for solved in positions(Collection.RACES):
        services.record_position(player, Collection.RACES, solved.xgid, right=True)
    assert "Time until the next position" in client.get("/practice/decks/races/").text
    PositionCard.objects.update(due_at=None)
    assert "You have learnt all these positions." in client.get("/practice/decks/races/").text
    assert f"Learnt: {len(positions(Collection.RACES))}" in client.get("/practice/decks/").text


def test_the_puzzles_are_no_deck_and_a_deck_judges_only_its_own(client, player):
    puzzle = positions(Collection.PUZZLES)[-1]
    fields = {"verb": "play", "steps": listed(puzzle)}
    assert client.get("/practice/decks/puzzles/").status_code == 404
    for deck in ("puzzles", "openings"):
        url = f"/practice/decks/{deck}/answer/"
        assert client.post(url, fields, query_params={"id": puzzle.xgid}).status_code == 404


def test_a_verdict_is_saved_solved_and_removed(ask, client, player, time):
    match = imported(create_guest())
    grade_all()
    verdict = client.get(f"/m/{match.id}/review/3/").text
    for _ in range(2):
        saved = client.post(unescape(re.search(r'data-saves="(.*?)"', verdict)[1]))
    assert saved.json()["url"] == "/practice/saved/all/"
    card = PositionCard.objects.get()

    assert "How do you play 3-1?" in client.get("/practice/saved/").text
    url = shown(client, "/practice/saved/")[1]
    assert "Right!" in ask(url, verb="play", steps="8/5 6/5").json()["html"]
    assert PositionCard.objects.get().due_at == time.now + timedelta(days=1)
    assert "You are up to date" in client.get("/practice/saved/", follow=True).text

    stranger = Client()
    stranger.force_login(create_guest())
    assert stranger.post(url, {"verb": "play", "steps": "8/5 6/5"}).status_code == 404
    stranger.post(f"/practice/saved/{card.pk}/remove/")
    assert PositionCard.objects.exists()
    for _ in range(2):
        page = client.post(f"/practice/saved/{card.pk}/remove/", follow=True)
    assert "You have saved no position yet." in page.text


def test_a_saved_position_keeps_its_side_and_its_lack_of_a_cube(client, player):
    save(client, OPENING.replace(":1:31", ":-1:31"), cube="off")
    problem = client.get("/practice/saved/").context["problem"]
    assert (problem["seat"], problem["state"]["cube_in_play"]) == (1, False)


def test_saving_again_restarts_only_a_learnt_position(client, player, time):
    save(client)
    later = time.now + timedelta(days=3)
    for stored, expected in (((2, later), (2, later)), ((4, None), (0, time.now))):
        PositionCard.objects.update(streak=stored[0], due_at=stored[1])
        save(client)
        assert PositionCard.objects.values_list("streak", "due_at").get() == expected


@pytest.mark.parametrize(
    ("xgid", "reason"),
    [
        ("", "XGID"),
        (OPENING.replace(":7:10", ":99:10"), "up to 25 points"),
        (OPENING.replace(":0:0:1:31", ":1:-1:1:00"), "nothing to decide"),
        ("XGID=-A----------------------a-:0:0:1:65:0:0:0:7:10", "nothing to decide"),
    ],
)
def test_what_cannot_be_practised_is_refused_with_its_reason(client, db, xgid, reason):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    assert reason in save(client, xgid).json()["error"]
    assert not Player.objects.exists()


def test_past_the_limit_nothing_more_is_saved(client, player, monkeypatch):
    monkeypatch.setattr(services, "MOST_SAVED", 1)
    assert [save(client).status_code for _ in range(2)] == [200, 200]
    assert "Remove some" in save(client, OPENING.replace(":31:", ":42:")).json()["error"]
    assert cards.saved(player).count() == 1


def test_a_saved_position_is_no_way_to_the_engine_during_a_match(ask, client, player):
    save(client)
    start_match([player, create_guest()])
    response = ask(shown(client, "/practice/saved/")[1], verb="play", steps="8/5 6/5")
    assert response.status_code == 403


def test_a_saved_position_from_a_match_by_days_does_not_block_the_rest(client, player):
    in_play = play_on(start_match([player, create_guest()], time_control="daily"), 3).state
    services.save_position(player, in_play)
    save(client)
    assert shown(client, "/practice/saved/")[0].position == read_xgid(OPENING).state.position


def test_cards_are_merged_exported_and_erased(player):
    account, state = create_guest(), read_xgid(OPENING).state
    for each in (player, account):
        services.save_position(each, state)
    services.record_position(player, Collection.OPENINGS, OPENING, right=True)
    players.merge(player, account)
    exported = [(card["deck"], card["streak"]) for card in players.export(account)["positions"]]
    assert exported == [("saved", 0), ("openings", 1)]
    players.erase(account)
    assert not account.position_cards.exists()
