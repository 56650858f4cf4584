"""The analysis board's page and its questions."""

import re
from dataclasses import replace
from html import unescape

import pytest
from django.urls import reverse

from accounts.guests import create_guest
from games.views import analysis
from tests.play import act, start_match
from tests.review.sample import words

XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"
GNUBG_ID = "4HPwATDgc/ABMA:cInlAAAAAAAE"
CLOSED_BOARD = "02222220000000000000000003"


@pytest.fixture
def fields(client, player):
    """What the page's form sends for an ID."""

    def of(position_id=XGID, **changes):
        return client.get("/analysis/", {"id": position_id}).context["form"].initial | changes

    return of


@pytest.mark.parametrize("position_id", [XGID, GNUBG_ID])
def test_either_id_gives_the_best_plays(ask, fields, position_id):
    answer = ask("/analysis/ask/", **fields(position_id)).json()
    assert words(answer["html"]).startswith("Best 8/5 6/5")
    assert answer["ids"]["xgid"] == XGID


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"phase": "roll"}, "Best No double"),
        ({"phase": "doubled"}, "Best Take"),
        ({"phase": "roll", "owner": "none"}, "cannot double"),
        ({"phase": "roll", "owner": 1, "cube": 2}, "cannot double"),
        ({"length": 0}, "without the Jacoby rule"),
        ({"bottom": "e" + "0" * 24 + "1", "top": "32222220" + "0" * 18}, "No legal move"),
    ],
)
def test_other_decisions(ask, fields, changes, said):
    assert said in words(ask("/analysis/ask/", **fields(**changes)).json()["html"])


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"bottom": "f" * 26}, "15 checkers"),
        ({"bottom": "f" + "0" * 25}, "at least one checker"),
        ({"bottom": "e1" + "0" * 24}, "the same point"),
        ({"bottom": CLOSED_BOARD, "top": CLOSED_BOARD}, "nobody can ever move"),
        ({"top_score": 7}, "lower than the match length"),
        ({"length": 26}, "up to 25 points"),
        ({"crawford": "on"}, "one point from winning"),
        ({"owner": 0}, "The cube starts at 1"),
        ({"phase": "doubled", "owner": 1, "cube": 2}, "cannot double"),
        ({"length": ""}, "Match length"),
        ({"cube": 0}, "Cube value"),
        ({"top": "zz"}, "Position"),
    ],
)
def test_an_impossible_position_is_refused_before_the_engine(
    client, fields, questions, changes, reason
):
    answer = client.post("/analysis/ask/", fields(**changes))
    assert (answer.status_code, questions) == (400, [])
    assert reason in answer.json()["error"]


def test_the_jacoby_rule_is_honoured_and_kept(ask, fields):
    xgid = "XGID=aa-BBBCA----cC---c-e-bA-A-:0:0:1:00:0:0:1:0:10"
    answer = ask("/analysis/ask/", **fields(xgid)).json()
    assert words(answer["html"]).startswith("Best Double A winning chance")
    assert "the opponent should drop" in answer["html"]
    assert "with the Jacoby rule" in answer["html"]
    assert answer["ids"]["xgid"] == xgid
    assert "Too good" in ask("/analysis/ask/", **fields(xgid, jacoby="")).json()["html"]


@pytest.mark.parametrize(
    "xgid",
    [
        "XGID=-b---BD-B---eE---c-e----B-:0:0:1:00:2:6:0:7:10",
        "XGID=-----BF-------------bbbb--:0:0:1:00:0:4:0:5:10",
    ],
)
def test_a_double_that_costs_nothing_is_never_advised_against(ask, fields, xgid):
    said = words(ask("/analysis/ask/", **fields(xgid)).json()["html"])
    assert said.startswith("Best Optional double Losing this game loses the match anyway")


def test_a_long_pasted_text_leads_to_the_address_of_its_id(client, player):
    answer = client.post("/analysis/", {"id": "What a match. " * 2000 + GNUBG_ID})
    assert answer.url == reverse("analysis", query={"id": XGID})


def test_a_bad_id_is_explained_and_kept(client, player):
    page = client.get("/analysis/", {"id": "XGID=<b>"}).text
    assert "This is not an XGID, a GNUBG ID or an OGID." in page
    assert 'value="XGID=&lt;b&gt;"' in page
    assert 'aria-labelledby="id-title" data-at-once' in page
    refused = client.post("/analysis/position/", {"id": "XGID=<b>"})
    assert (refused.status_code, "This is not an XGID" in refused.json()["error"]) == (400, True)


def test_an_id_and_its_fields_describe_the_same_position(client, fields, questions):
    described = client.post("/analysis/position/", {"id": f"See {GNUBG_ID}."}).json()
    assert described == client.post("/analysis/position/", fields()).json()
    assert described["ids"] == {"xgid": XGID, "gnubg": GNUBG_ID}
    assert described["graph"]["nodes"]
    assert questions == []


def test_a_tried_play_gets_its_loss_and_an_illegal_one_is_refused(ask, fields):
    said = words(ask("/analysis/ask/", **fields(verb="play", steps="6/3 6/5")).json()["html"])
    assert said.startswith("Blunder 6/5 6/3 Equity −0.")
    assert ask("/analysis/ask/", **fields(verb="play", steps="6/1")).status_code == 400


def test_a_shared_link_has_a_picture_for_its_preview(client, player):
    page = client.get("/analysis/", {"id": XGID, "cube": "off"}).text
    picture = unescape(re.search('og:image" content="(.*?)"', page)[1])
    assert picture.endswith("&cube=off")
    assert client.get(picture)["Content-Type"] == "image/png"


def test_it_is_closed_during_a_match_with_a_person(ask, client, player, fields):
    start_match([player, 3])
    assert ask("/analysis/ask/", **fields()).status_code == 200

    match = start_match([create_guest(), player])
    assert ask("/analysis/ask/", **fields()).status_code == 403
    page = client.get("/analysis/", {"id": GNUBG_ID}).text
    assert XGID in page
    assert f'<a href="/m/{match.id}/">' in page

    act(match, "resign_match", seat=0)
    assert ask("/analysis/ask/", **fields()).status_code == 200


def test_new_positions_are_limited_even_without_an_account(ask, client, fields, monkeypatch):
    monkeypatch.setattr(analysis, "ANALYSES", replace(analysis.ANALYSES, count=1, seconds=10**9))
    client.logout()
    statuses = [ask("/analysis/ask/", **fields(first_die=die)).status_code for die in (3, 3, 6)]
    assert statuses == [200, 200, 429]
