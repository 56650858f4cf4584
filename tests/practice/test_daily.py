"""The daily puzzle: its days, tries, streak and link."""

import re
from datetime import UTC, date, datetime, timedelta
from html import unescape

import pytest
from django.test import Client

from accounts.guests import create_guest
from accounts.models import Player
from games.facts.plays import steps_of
from games.formats.links import state_in
from tests.practice.plays import listed, unlisted, written
from tests.review.sample import words
from tutorial import players
from tutorial.daily import selectors, services
from tutorial.daily.selectors import FIRST_DAY, puzzle_for
from tutorial.models import PuzzleAttempt

TODAY = date(2027, 1, 10)
DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def _noon(time):
    time.now = datetime(2027, 1, 10, 11, tzinfo=UTC)


def play(client, steps, day=TODAY, verb="play"):
    return client.post(f"/en/puzzle/{day}/answer/", {"verb": verb, "steps": steps})


def solve(client, day=TODAY):
    return play(client, listed(puzzle_for(day)), day)


def said(response):
    return words(response.json()["html"])


def test_everyone_has_the_same_puzzle_until_the_sites_midnight(client, player, time):
    today = client.get("/en/puzzle/").context["state"]
    assert Client().get("/eu/puzzle/").context["state"] == today
    time.now = datetime(2027, 1, 10, 22, 59, tzinfo=UTC)
    assert client.get("/en/puzzle/").context["state"] == today
    time.passes(minutes=1)
    assert client.get("/en/puzzle/").context["state"] != today
    assert client.get(f"/en/puzzle/{TODAY}/").context["state"] == today


def test_a_newcomer_solves_it_and_is_told_why_with_no_engine(client, questions):
    assert not Player.objects.exists()
    assert "data-shows" not in client.get("/en/puzzle/").text
    response = solve(client)
    assert response.json()["again"] is False
    assert said(response).startswith("Solved! Time until the next puzzle: 12 hours.")
    assert "The obvious play is tempting because" in said(response)
    assert "Streak 1 Best streak 1 Solved 1" in said(response)
    assert "The obvious play is tempting because" in client.get("/en/puzzle/").text
    assert questions == []


def test_a_wrong_try_gives_its_cost_but_not_the_answer(client, player):
    puzzle = puzzle_for(TODAY)
    response = play(client, listed(puzzle, puzzle.obvious))
    assert response.json()["again"] is True
    assert f"loses {puzzle.plays[puzzle.obvious]['loss']:.3f}" in said(response)
    assert "You have 2 tries left." in said(response)
    assert "data-shows" not in response.json()["html"]
    assert "several better plays" in said(play(client, unlisted(puzzle)))
    assert "You have 1 try left." in client.get("/en/puzzle/").text
    assert "Streak 1" in said(solve(client))


def test_the_same_wrong_play_uses_one_try_in_any_order(client, player):
    def is_reversible(day):
        puzzle = puzzle_for(day)
        origins = [origin for origin, _ in puzzle.plays[1]["steps"]]
        return all(6 < origin < 25 and puzzle.state.position.mine[origin] > 1 for origin in origins)

    day = next(filter(is_reversible, (TODAY - DAY * back for back in range(40))))
    steps = puzzle_for(day).plays[1]["steps"]
    for order in (steps, steps, steps[::-1]):
        assert "You have 2 tries left." in said(play(client, written(order), day))


def test_three_misses_end_it_and_nothing_changes_it_then(client, player):
    for rank in (1, 2, 3):
        response = play(client, listed(puzzle_for(TODAY), rank))
    assert said(response).startswith("Not this time.")
    assert said(solve(client)).startswith("Not this time.")
    assert selectors.streak(player) == (0, 0, 0)


def test_giving_up_shows_the_answer_but_does_not_undo_a_solution(client, player):
    assert "data-shows" in play(client, "", TODAY - DAY, "give_up").json()["html"]
    solve(client)
    assert said(play(client, "", verb="give_up")).startswith("Solved!")


@pytest.mark.parametrize("fields", [("24/1", "play"), ("", "play"), ("", "take"), ("é", "x")])
def test_an_illegal_answer_uses_no_try_and_makes_no_guest(client, fields):
    steps, verb = fields
    assert play(client, steps, verb=verb).json() == {"error": "That cannot be done now."}
    assert not Player.objects.exists()


def test_a_streak_lasts_through_the_next_day_and_a_past_day_does_not_mend_it(client, player, time):
    for number in range(3):
        solve(client, TODAY + DAY * number)
        time.passes(days=1)
    assert selectors.streak(player) == (3, 3, 3)
    time.passes(days=1)
    assert "does not count towards your streak" in said(solve(client, TODAY + 3 * DAY))
    assert selectors.streak(player) == (0, 3, 4)
    solve(client, TODAY + 4 * DAY)
    assert selectors.streak(player) == (1, 3, 5)
    time.passes(days=1)
    play(client, "", TODAY + 5 * DAY, "give_up")
    assert selectors.streak(player) == (0, 3, 5)


@pytest.mark.parametrize("day", [TODAY + DAY, FIRST_DAY - DAY, "2027-02-30", "0000-01-01"])
def test_a_day_without_a_puzzle_is_not_found(client, day):
    assert client.get(f"/en/puzzle/{day}/").status_code == 404
    assert play(client, "", day, "give_up").status_code == 404


def test_there_is_still_a_puzzle_after_the_last_and_before_the_first(client, time):
    for year in (2040, 2020):
        time.now = datetime(year, 5, 5, 12, tzinfo=UTC)
        assert client.get("/en/puzzle/").status_code == 200
        assert client.get("/en/puzzle/days/").status_code == 200


def test_the_calendar_links_each_past_day_with_its_result(client, player):
    solve(client)
    solve(client, TODAY - DAY)
    play(client, "", TODAY - 2 * DAY, "give_up")

    def marks(query=""):
        page = client.get(f"/en/puzzle/days/{query}").text
        return re.findall(r'class="is-(\w+)" href="/en/puzzle/[\d-]+/"', page)

    assert marks() == [*["open"] * 7, "missed", "solved_late", "solved"]
    assert marks("?month=2026-12") == ["open"] * 31
    for month in ("2027-02", "1999-01", "soon", "9999-12"):
        assert marks(f"?month={month}") == marks()


def test_a_shared_link_previews_that_days_board_in_its_language(client):
    page = client.get("/es/puzzle/").text
    tags = dict(re.findall(r'<meta property="og:([\w:]+)" content="(.*?)">', page))
    assert tags["url"] == f"http://testserver/es/puzzle/{TODAY}/"
    assert tags["title"].startswith("Problema diario de backgammon: ¿Cómo")
    assert (tags["image:width"], tags["image:height"]) == ("1200", "630")
    picture = client.get(unescape(tags["image"]))
    assert picture["Content-Type"] == "image/png"
    assert state_in(picture.wsgi_request.GET) == puzzle_for(TODAY).state


def test_attempts_are_merged_exported_and_erased(player):
    account, days = create_guest(), [TODAY - DAY * back for back in (2, 1, 0)]
    for day in days:
        services.try_play(player, day, steps_of(puzzle_for(day).plays[0]))
    services.give_up(account, days[0])
    PuzzleAttempt.objects.create(player=account, day=days[1], misses=["13/8"])
    players.merge(player, account)
    results = [attempt["result"] for attempt in players.export(account)["puzzles"]]
    assert results == ["missed", "solved_late", "solved"]
    players.erase(account)
    assert not account.puzzle_attempts.exists()


@pytest.mark.parametrize("path", ["/", "/study/", "/en/learn/", "/practice/decks/"])
def test_other_pages_offer_todays_puzzle_and_show_the_streak(client, player, time, path):
    solve(client)
    assert "Today's puzzle Time until the next puzzle" in words(client.get(path).text)
    time.passes(days=1)
    assert re.search(
        r"Today's puzzle How do you play \d-\d\? Streak: 1", words(client.get(path).text)
    )
