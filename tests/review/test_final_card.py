"""The review that a match's final card shows."""

import re

import pytest

from accounts.guests import create_guest
from games.formats.mat import read_match
from games.models import Terms
from games.selectors import review
from games.services import grading, records
from games.services.matches import create_match
from games.views import final_card
from tests.play import act, start_match
from tests.review.sample import SHORT_MATCH, grade_all, words


@pytest.fixture
def match(player):
    """The sample's blunders, played here, with the visitor as Bo."""
    match = create_match(Terms(5), [create_guest(), player])
    records.append(match, read_match(SHORT_MATCH).events, match.created_at)
    match.save()
    return match


def card(client, match, **query):
    return client.get(f"/m/{match.id}/review/card/", query).json()


def linked_verdict(match, html):
    seq = int(re.search(r'href="replay/\?review#m(\d+)"', html)[1])
    return review.verdict_in(review.grades(match)[seq])


def losses(match, seats):
    verdicts = filter(None, map(review.verdict_in, review.grades(match).values()))
    return [verdict["loss"] for verdict in verdicts if verdict["seat"] in seats]


def test_it_fills_in_as_the_games_are_graded(client, match):
    first = card(client, match)
    assert (first["settled"], "<progress" in first["html"]) == (False, True)
    assert card(client, match, graded=first["graded"]) == {"graded": 0, "settled": False}
    grading.grade_next()
    assert "replay/" not in card(client, match)["html"]

    grade_all()
    last = card(client, match, graded=first["graded"])
    assert (last["settled"], "<progress" in last["html"]) == (True, False)
    assert "A PR needs 20 decisions." in words(last["html"])


def test_a_player_gets_their_own_costliest_mistake_and_a_spectator_the_matchs(client, match):
    grade_all()
    for seat in match.seats.all():
        client.force_login(seat.player)
        html = card(client, match)["html"]
        verdict = linked_verdict(match, html)
        assert (verdict["seat"], verdict["loss"]) == (
            seat.number,
            max(losses(match, [seat.number])),
        )
        assert words(html).startswith(f"PR Luck {seat.name}")
        assert "Your costliest mistake" in html

    client.logout()
    html = card(client, match)["html"]
    assert linked_verdict(match, html)["loss"] == max(losses(match, [0, 1]))
    assert "The costliest mistake" in html


def test_it_is_not_served_during_play_and_waits_for_no_missing_engine(client, player, monkeypatch):
    playing = start_match([player, create_guest()])
    assert client.get(f"/m/{playing.id}/review/card/").status_code == 404
    monkeypatch.setattr(final_card, "engine_available", lambda: False)
    answer = card(client, act(playing, "resign_match", 0))
    assert (answer["settled"], answer["html"]) == (True, "")
