"""What the replay's panel and the profile are sent."""

import re
from html import unescape

import pytest
from django.template.defaultfilters import floatformat
from django.utils.html import strip_tags

from accounts.guests import create_guest
from games.engine.summary import summarise
from games.models import Match, Rollout
from games.selectors import grading, replay, review
from games.services.grading import grade_next
from games.views import review as views
from tests.play import act, play_on, start_match
from tests.review.sample import SHORT_MATCH, grade_all, imported, words

# After the Crawford game, Bo rolls where he should have doubled at once.
MISSED_DOUBLE = """
 3 point match

 Game 1
 Ada : 0                        Bo : 0
  1) 31: 8/5 6/5                42: 8/4 6/4
      Wins 2 points

 Game 2
 Ada : 2                        Bo : 0
  1) 31: 8/5 6/5                42: 8/4 6/4
                                Wins 1 point

 Game 3
 Ada : 2                        Bo : 1
  1) 21: 6/4 6/5                44: 24/20*(2) 8/4(2)
"""


def overview(client, match, **query):
    return client.get(f"/m/{match.id}/review/", query).json()


def decision(client, match, seq):
    return words(client.get(f"/m/{match.id}/review/{seq}/").text)


def test_nothing_is_served_while_the_match_is_in_play(client, player):
    match = play_on(start_match([player, create_guest()], length=25), actions=1)
    act(act(match, "double"), "drop")
    grade_all()
    for path in ("", "3/", "verdicts/0/"):
        assert client.get(f"/m/{match.id}/review/{path}").status_code == 404
    assert "nothing to practise" in client.get("/practice/").text


def test_progress_is_shown_until_all_is_graded(client, player):
    match = imported(player)
    assert decision(client, match, 3) == "This move is not graded yet."
    grade_next()
    partial = overview(client, match)
    assert (partial["settled"], partial["summary"], len(partial["mistakes"])) == (False, "", 3)
    assert f'value="{partial["graded"]}"' in partial["progress"]
    assert "mistakes" not in overview(client, match, graded=partial["graded"])

    grade_all()
    whole = overview(client, match, graded=partial["graded"])
    assert (whole["settled"], whole["progress"]) == (True, "")
    assert [mistake["seat"] for mistake in whole["mistakes"]] == [0, 1, 0, 1, 0, 1]


def test_the_page_says_when_the_allowance_is_spent(client, player, monkeypatch):
    monkeypatch.setattr(grading, "DAILY_PLAYS", 1)
    match = imported(player)
    grade_all()
    answer = overview(client, match)
    assert answer["settled"]
    assert "graded up to 1 plays a day" in answer["progress"]


def test_a_pr_needs_enough_decisions(client, player, monkeypatch):
    match = imported(player)
    grade_all()
    assert words(overview(client, match)["summary"]).count("Needs 20 decisions") == 2
    assert "Beginner" not in overview(client, match)["summary"]

    monkeypatch.setattr(review, "FEWEST_DECISIONS", 3)
    ada = summarise(review.grades(match).values(), 0)
    summary = words(overview(client, match)["summary"])
    assert f"Lower is better {floatformat(ada['pr'], '1u')} Beginner" in summary


def test_a_blunder_comes_with_the_best_play_and_the_reason(client, player):
    match = imported(player)
    grade_all()
    play, _, drop = (each["seq"] for each in overview(client, match)["mistakes"][:3])
    assert decision(client, match, play).startswith("Blunder 6/5 6/3 Equity −0.")
    assert "Best 8/5 6/5 The best play makes the 5 point." in decision(client, match, play)
    assert "Luck of this roll: +0." in decision(client, match, play)
    for said in ("Blunder Drop", "Best Take", "No double", "Best Double, drop +1.000"):
        assert said in decision(client, match, drop)


def test_a_missed_double_is_marked_on_the_play_that_followed(client, player):
    match = imported(player, MISSED_DOUBLE)
    grade_all()
    last_play = match.records.filter(kind="play").last().seq
    assert overview(client, match)["mistakes"][-1]["seq"] == last_play
    assert "No double" in (said := decision(client, match, last_play))
    assert "Best Double Losing this game loses the match anyway" in said


def verdicts(client, match):
    pages = range(match.seq // views.RECORDS_A_PAGE + 1)
    read = (client.get(f"/m/{match.id}/review/verdicts/{page}/").json() for page in pages)
    return {int(seq): entry for page in read for seq, entry in page.items()}


@pytest.mark.parametrize("size", [1, 2, 3, 120])
def test_pages_hold_the_verdict_on_every_moment(client, player, monkeypatch, size):
    monkeypatch.setattr(views, "RECORDS_A_PAGE", size)
    match = imported(player, MISSED_DOUBLE)
    assert verdicts(client, match) == {}
    grade_all()
    found = verdicts(client, match)
    for moment in replay.moments(match):
        assert words(found[moment["seq"]]["html"]) == decision(client, match, moment["seq"])
    assert client.get(f"/m/{match.id}/review/verdicts/{10**30}/").status_code == 404


def test_a_rough_verdict_says_so_until_it_has_full_depth(client, player):
    match = act(play_on(start_match([player, 1], length=1), 6), "resign_match", seat=0)
    grade_all()
    rough = [entry["html"] for entry in verdicts(client, match).values() if entry["rough"]]
    assert rough
    assert all("provisional" in html for html in rough)
    overview(client, match)
    grade_all()
    assert not any(entry["rough"] for entry in verdicts(client, match).values())


def test_every_choice_offers_a_rollout_of_what_was_played_too(client, player):
    match = imported(player)
    grade_all()
    play, double, drop = (verdicts(client, match)[seq]["html"] for seq in (3, 4, 5))
    for html in (play, double, drop):
        assert "Look deeper Save to practice Play on Share" in words(html).replace("Cancel ", "")
        url = unescape(re.search('data-rollout="(.*?)"', html)[1])
        assert client.post(url, {"do": "start"}).json()["running"]
    assert [[6, 3], [6, 5]] in map(sorted, Rollout.objects.first().plays)


def test_a_money_session_has_no_chart_of_match_chances(client, player):
    match = imported(player, SHORT_MATCH.replace("5 point", "0 point"))
    grade_all()
    answer = overview(client, match)
    assert answer["chart"] == ""
    assert answer["mistakes"]


def test_names_stay_text(client, player):
    match = imported(player, SHORT_MATCH.replace("Ada", "<i>"))
    grade_all()
    answer = overview(client, match)
    assert "<i>" not in answer["summary"] + answer["chart"]
    assert "&lt;i&gt;" in strip_tags(answer["summary"])


@pytest.mark.parametrize("seq", [0, 9999, 10**30])
def test_a_move_that_does_not_exist_has_no_verdict(client, player, seq):
    match = imported(player)
    grade_all()
    assert decision(client, match, seq) == "This move is not graded yet."


def test_the_profile_charts_graded_matches_without_the_coach(client, player, monkeypatch):
    monkeypatch.setattr(review, "FEWEST_DECISIONS", 1)
    match = act(play_on(start_match([create_guest(), player], length=1), 2), "resign_match", seat=0)
    assert review.performances(player) == []
    grade_all()
    pr = summarise(review.grades(match).values(), 1)["pr"]
    assert review.performances(player) == [(match.finished_at, pr)]
    assert "Lower is better" in client.get(player.get_absolute_url()).text

    Match.objects.update(coached=True)
    assert review.performances(player) == []
