"""The sums of each seat, the report made from them, claimed names and drills."""

from datetime import date, timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.guests import create_guest
from games import tasks
from games.engine.summary import summarise
from games.facts.cube import best_action
from games.facts.topics import Topic
from games.models import Blunder, ClaimedName, GameReview, Match, Seat, SeatSums, Status, Terms
from games.selectors import claims, review
from games.selectors.grading import owing_sums
from games.selectors.report import report
from games.services import grading, sums
from games.services.claims import claim
from games.services.matches import create_match
from tavlino import players
from tests.play import act, play_on, start_match
from tests.review.sample import SHORT_MATCH, grade_all, imported, words
from tutorial.practice import cards, selectors
from tutorial.practice.services import record_answer


def mistakes(found):
    lines = (*found.positions, *found.cube_errors)
    return {line.topic: line.tally[:2] for line in lines if line.tally.decisions}


def summed(player, days_ago=0, **topics):
    """A finished match whose sums are given, as (decisions, mistakes, lost) by topic."""
    match = create_match(Terms(1), [player, 1])
    ended = timezone.now() - timedelta(days=days_ago)
    Match.objects.filter(pk=match.pk).update(status=Status.FINISHED, finished_at=ended, winner=0)
    columns = {
        f"{topic}_{part}": value
        for topic, values in topics.items()
        for part, value in zip(("decisions", "mistakes", "lost"), values, strict=True)
    }
    decisions, _, lost = map(sum, zip(*topics.values(), strict=True))
    seat = match.seats.get(player=player)
    SeatSums.objects.create(seat=seat, decisions=decisions, lost=lost, **columns)
    return match


def test_each_decision_is_counted_once_under_its_topic(player):
    match = imported(player)
    grade_all()
    claim(player, "Ada")
    found = report(player, imported=True)
    expected = {Topic.OPENING: (1, 1), Topic.WRONG_DROP: (1, 1), Topic.WRONG_DOUBLE: (1, 1)}
    assert mistakes(found) == expected
    summary = summarise(review.grades(match).values(), 0)
    assert found.total.lost == pytest.approx(summary["equity_lost"])


def test_a_match_played_here_agrees_with_its_review(player):
    match = play_on(start_match([create_guest(), player], length=3), 24)
    grade_all()
    if not match.is_over:
        assert (report(player).matches, SeatSums.objects.count()) == (0, 0)
        act(match, "resign_match", seat=0)
        assert report(player).waiting == 1
        grade_all()
    found, summary = report(player), summarise(review.grades(match).values(), 1)
    assert (found.matches, found.waiting) == (1, 0)
    for tally, part in ((found.checker, summary["checker"]), (found.cube, summary["cube"])):
        assert tally.decisions == part["decisions"]
        assert tally.mistakes == part["errors"] + part["blunders"]
        assert tally.lost == pytest.approx(part["equity_lost"])
    assert found.checker.decisions > 3

    Match.objects.update(coached=True)
    assert report(player).matches == 0


def test_a_match_has_no_sums_until_its_last_game_is_graded(player):
    imported(player)
    grading.grade_next()
    sums.catch_up()
    assert (GameReview.objects.count(), SeatSums.objects.count()) == (1, 0)
    grade_all()
    assert (SeatSums.objects.count(), owing_sums().count()) == (2, 0)


def test_the_sweep_adds_up_stored_reviews_without_the_engine(player, monkeypatch):
    match = imported(player)
    grade_all()

    def stored():
        return list(SeatSums.objects.order_by("pk").values()), set(Blunder.objects.values_list())

    fresh = stored()
    SeatSums.objects.all().delete()
    GameReview.objects.update(summed=False)
    Blunder.objects.update(topic="")
    monkeypatch.setattr(tasks, "engine_available", lambda: False)
    monkeypatch.setattr(tasks.add_up, "apply_async", lambda **options: tasks.add_up())
    tasks.sweep_reviews()
    assert stored() == fresh
    sums.add_up(match.id)
    assert stored() == fresh


def test_the_costliest_topics_come_first_and_the_costs_add_up_to_the_pr(client, player):
    summed(player, prime=(30, 4, 0.6), race=(40, 0, 0.5), opening=(20, 1, 0.1))
    summed(player, wrong_take=(2, 2, 0.7), attack=(8, 1, 0.2), prime=(0, 0, 0))
    found = report(player)
    assert [line.topic for line in found.costliest] == ["wrong_take", "prime", "attack"]
    assert (found.total.pr, found.checker.pr, found.cube.pr) == (10.5, 7.14, None)
    assert sum(line.cost for line in (*found.positions, *found.cube_errors)) == pytest.approx(10.5)
    page = client.get("/my-game/").text
    assert "Wrong takes Adds 3.5 to your PR of 10.5. Decisions with a mistake: 2 of 2." in words(
        page
    )
    assert "/practice/drill/wrong_take/" in page


def test_the_chart_groups_matches_and_the_report_can_take_only_the_latest(player):
    # The order in which they began is not that in which they ended.
    for days_ago in range(45):
        summed(player, days_ago, race=(50, 1, 1 if days_ago < 20 else 2))
    found = report(player)
    assert (found.matches, found.matches_a_point) == (45, 2)
    assert [pr for _, pr in found.points] == [20] * 12 + [10] * 10
    assert sorted(found.points) == found.points
    assert report(player, latest=20).total == (1000, 20, 20)


def test_imports_are_in_the_order_in_which_they_were_played(player):
    for tag, lost in (("2024.05.01", 2), ("", 3), ("2019.01.31", 1)):
        match = imported(player, f'; [EventDate "{tag}"]\n{SHORT_MATCH}')
        SeatSums.objects.create(seat=match.seats.get(number=0), decisions=50, lost=lost)
    claim(player, "Ada")
    expected = [(date(2019, 1, 31), 10), (date(2024, 5, 1), 20), (timezone.localdate(), 30)]
    assert report(player, imported=True).points == expected
    assert report(player, imported=True, latest=2).points == expected[1:]


def test_the_report_says_why_an_archive_is_still_waiting(client, player, monkeypatch):
    monkeypatch.setattr("games.selectors.grading.DAILY_PLAYS", 1)
    imported(player)
    claim(player, "Ada")
    assert "Grading is paused" not in client.get("/my-game/").text
    grade_all()
    assert "Grading is paused" in client.get("/my-game/").text


def test_more_matches_take_no_more_queries(client, player):
    counts = []
    for _ in range(2):
        for _ in range(3):
            summed(player, race=(50, 1, 1))
        with CaptureQueriesContext(connection) as queries:
            client.get("/my-game/")
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("query", ["", "?source=imported", "?source=%00&latest=-1"])
def test_with_nothing_to_report_a_visitor_is_told_what_to_do(client, player, query):
    for visitor in (client, Client(HTTP_ACCEPT_LANGUAGE="en")):
        assert "The report appears once" in visitor.get(f"/my-game/{query}").text


def test_a_claim_counts_my_imports_with_that_name_and_nothing_else(client, player):
    stranger = create_guest()
    for uploader in (player, stranger):
        imported(uploader)
    imported(player, SHORT_MATCH.replace("Bo ", "Cy "))
    grade_all()
    page = client.get("/my-game/")
    assert [row["name"] for row in page.context["suggested"]] == ["Ada", "Bo", "Cy"]
    for _ in range(2):
        page = client.post("/my-game/names/", {"claim": "Ada", "then_report": ""}, follow=True)
    assert page.context["report"].matches == 2
    assert selectors.standing(player).due == 6
    assert (report(player).matches, report(stranger, imported=True).matches) == (0, 0)
    assert not Seat.objects.exclude(player=None).exists()

    later = imported(player, SHORT_MATCH.replace("Bo ", "Di "))
    assert "1 match is not counted yet" in client.get("/my-game/").text
    later.delete()
    record_answer(player, selectors.next_blunder(player), right=False)
    client.post("/my-game/names/", {"disclaim": "Ada"})
    assert not player.practice_cards.exists()
    assert (report(player, imported=True).matches, selectors.standing(player).due) == (0, 0)


@pytest.mark.parametrize("name", ["Nobody", "", "A\0da", "x" * 5000])
def test_only_a_name_in_my_imports_can_be_claimed(client, player, name):
    imported(player)
    imported(create_guest(), SHORT_MATCH.replace("Ada : ", "Nobody : "))
    page = client.post("/my-game/names/", {"claim": name}, follow=True)
    assert "None of your imported matches has that name." in page.text
    assert claims.claimed(player) == []


def test_names_are_searched_and_stay_text(client, player):
    imported(player).seats.filter(number=0).update(name='<i>"Iñaki')
    claim(player, '<i>"Iñaki')
    for path in ("/my-game/", "/my-game/names/"):
        assert "&lt;i&gt;&quot;Iñaki" in (page := client.get(path).text)
        assert "<i>" not in page
    assert len(client.get("/my-game/names/?q=bO").context["page"]) == 1
    assert "No other name fits" in client.get("/my-game/names/?q=z%00").text


def test_claims_are_merged_exported_and_erased(player):
    account = create_guest()
    for each, names in ((player, ("Ada", "Bo")), (account, ("Ada",))):
        imported(each)
        assert all(claim(each, name) for name in names)
    players.merge(player, account)
    assert players.export(account)["claimed_names"] == ["Ada", "Bo"]
    players.erase(account)
    assert not ClaimedName.objects.exists()


def test_a_drill_sets_my_blunders_of_that_topic_and_then_the_sites(ask, client, player):
    imported(player)
    grade_all()
    claim(player, "Ada")
    stock = cards.of_topic(Topic.WRONG_TAKE, Topic.WRONG_DROP)
    page = client.get("/practice/drill/wrong_drop/")
    assert page.context["standing"].due == len(stock) + 1
    html = ask(page.context["answer_url"], verb="take").json()["html"]
    assert "See what happened in the match" in html
    assert 'id="next" href="/practice/drill/wrong_drop/"' in html

    page, solved = client.get("/practice/drill/wrong_drop/"), stock[0].solved
    assert page.context["state"] == solved.state
    answer = ask(page.context["answer_url"], verb=best_action(solved.state, solved.cube))
    assert f"To solve now {len(stock) - 1} Coming back 2" in words(answer.json()["html"])


def test_every_topic_has_a_drill_for_anyone(client, db):
    for topic in Topic:
        assert client.get(f"/practice/drill/{topic}/").context["problem"]
    assert client.get("/practice/drill/luck/").status_code == 404
