"""Blunders coming back, and their schedule."""

from datetime import timedelta

import pytest

from accounts.guests import create_guest
from games.models import Blunder, Match
from tests.review.sample import SHORT_MATCH, grade_all, imported, words
from tutorial import players
from tutorial.models import PracticeCard
from tutorial.practice import selectors, services

BEST, WORST = "8/5 6/5", "6/3 6/5"


@pytest.fixture
def blunder(player, time):
    """The player's misplayed 3-1. They also dropped a double that they should have taken."""
    match = imported(create_guest(), SHORT_MATCH.partition(" Game 2")[0])
    match.seats.filter(number=0).update(player=player)
    grade_all()
    return Blunder.objects.earliest("seq")


def answer(ask, blunder, steps="", verb="play"):
    return ask(f"/practice/{blunder.pk}/answer/", verb=verb, steps=steps)


def test_a_visitor_is_told_what_to_do(client, db):
    assert "Finish a match" in client.get("/practice/", HTTP_ACCEPT_LANGUAGE="en").text


def test_my_own_blunders_come_one_by_one_the_worst_first(ask, client, blunder):
    page = client.get("/practice/")
    assert page.context["standing"].due == 2
    assert "Do you take?" in page.text
    assert "Right!" in answer(ask, page.context["blunder"], verb="take").json()["html"]

    assert "How do you play 3-1?" in client.get("/practice/").text
    said = words(answer(ask, blunder, WORST).json()["html"])
    assert said.startswith("Not this time. This position comes back in a few minutes.")
    assert "The best play makes the 5 point." in said
    assert "You are up to date" in client.get("/practice/").text


def test_the_intervals_grow_until_it_is_learnt_and_a_miss_starts_again(ask, blunder, time):
    waits = []
    for steps in (BEST, WORST, BEST, BEST, BEST):
        answer(ask, blunder, steps)
        due_at = PracticeCard.objects.get().due_at
        waits.append(due_at - time.now)
        time.now = due_at
    assert waits == [timedelta(1), timedelta(minutes=10), timedelta(1), timedelta(3), timedelta(7)]
    assert "You have learnt this position." in answer(ask, blunder, BEST).json()["html"]
    assert PracticeCard.objects.get().due_at is None


def test_the_page_sets_it_again_after_1_3_and_7_days_and_no_sooner(ask, client, blunder, time):
    def is_set():
        return "How do you play 3-1?" in client.get("/practice/").text

    Blunder.objects.exclude(pk=blunder.pk).delete()
    for days, wait in ((1, "1 day."), (3, "3 days."), (7, "7 days.")):
        assert is_set()
        assert f"comes back in {wait}" in answer(ask, blunder, BEST).json()["html"]
        time.passes(days=days, seconds=-1)
        assert not is_set()
        time.passes(seconds=1)
    assert is_set()
    answer(ask, blunder, BEST)
    time.passes(days=300)
    assert not is_set()
    assert client.get("/practice/").context["standing"].learnt == 1


def test_an_answer_that_is_not_due_does_not_count(ask, blunder):
    answer(ask, blunder, WORST)
    answer(ask, blunder, BEST)
    assert PracticeCard.objects.get().streak == 0


def test_a_play_close_to_the_best_is_right():
    assert [services.is_right({"loss": loss}) for loss in (0, 0.02, 0.0201)] == [True, True, False]


def test_nobody_answers_for_another(ask, client, blunder):
    assert answer(ask, Blunder.objects.get(seat__number=1), verb="roll").status_code == 404
    client.logout()
    assert answer(ask, blunder, BEST).status_code == 404


def test_an_importer_chooses_whose_blunders_to_practise(client, player):
    mine, theirs = imported(player), imported(create_guest())
    grade_all()
    assert "Practise the blunders of Bo" in client.get(f"/m/{mine.id}/review/").json()["summary"]
    assert "Practise" not in client.get(f"/m/{theirs.id}/review/").json()["summary"]
    assert client.post(f"/practice/adopt/{theirs.id}/1/").status_code == 404
    for _ in range(2):
        page = client.post(f"/practice/adopt/{mine.id}/1/", follow=True)
    assert page.context["standing"].due == 3
    assert page.context["blunder"].seat.name == "Bo"

    Match.objects.filter(pk=mine.pk).delete()
    assert selectors.next_blunder(player) is None


def test_progress_is_merged_exported_and_erased(player, blunder, time):
    account, other = create_guest(), Blunder.objects.latest("seq")
    services.record_answer(player, blunder, right=True)
    services.record_answer(player, other, right=True)
    services.record_answer(account, other, right=False)
    players.merge(player, account)
    exported = {card["seq"]: card["streak"] for card in players.export(account)["practice"]}
    assert exported == {blunder.seq: 1, other.seq: 0}
    players.erase(account)
    assert not account.practice_cards.exists()
