"""Visitors share the public lists, and each still sees what is true for them."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Challenge, Terms
from games.selectors import public_lists
from games.services.lobby import challenges, conduct, pairing
from games.views.lobby import hall
from tests.play import act, start_match

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("time")]


def seeking(client):
    return [each.challenger for each in client.get("/play/lists/").context["open_challenges"]]


def watchable(client):
    return client.get("/play/lists/").context["to_watch"]


def test_the_second_visitor_reads_and_renders_no_public_row(visit, ada, bo):
    pairing.seek(ada, Terms(3))
    start_match([ada, bo], listed=True)
    first = visit().get("/play/lists/")
    with CaptureQueriesContext(connection) as queries:
        second = visit().get("/play/lists/")
    assert second.text == first.text
    assert len(queries) == 0
    rows = {"lobby/lists/open_row.html", "lobby/lists/watch_row.html"}
    assert rows <= {template.name for template in first.templates}
    assert not rows & {template.name for template in second.templates}
    assert "Match to 3" not in visit().get("/play/lists/", headers={"accept-language": "eu"}).text


def test_own_rows_and_blocks_are_left_out_at_once(visit, ada, bo, cleo):
    pairing.seek(ada, Terms(3))
    pairing.seek(bo, Terms(5))
    match = start_match([ada, cleo], listed=True)
    assert [set(seeking(visit(each))) for each in (ada, bo, cleo)] == [{bo}, {ada}, {ada, bo}]
    assert [watchable(visit(each)) for each in (ada, bo, None)] == [[], [match], [match]]
    conduct.block(cleo, bo)
    conduct.block(ada, cleo)
    assert seeking(visit(cleo)) == []
    assert set(seeking(visit())) == {ada, bo}


def test_a_page_that_hears_of_a_change_finds_it(visit, ada, bo):
    client = visit()
    assert seeking(client) == []
    pairing.seek(ada, Terms(3))
    assert seeking(client) == [ada]
    challenge = Challenge.objects.get()
    pairing.leave(ada.pk, challenge.code)
    assert seeking(client) == []
    pairing.attend(ada.pk, challenge.code)
    assert seeking(client) == [ada]
    challenges.accept(challenge, bo)
    assert seeking(client) == []


def test_a_match_that_ends_leaves_the_list_within_a_second(visit, time):
    match = start_match(listed=True)
    assert watchable(visit()) == [match]
    act(match, "resign_match")
    time.passes(seconds=1)
    assert watchable(visit()) == []


def test_a_visitor_who_hides_all_the_shared_rows_gets_those_behind(visit, ada, bo, monkeypatch):
    for name in ("CHALLENGES_READ", "MATCHES_READ"):
        monkeypatch.setattr(public_lists, name, 1)
    monkeypatch.setattr(hall, "ROWS", 1)
    monkeypatch.setattr(hall, "WATCH_ROWS", 1)
    older = start_match(listed=True)
    start_match([ada, bo], listed=True)
    pairing.seek(ada, Terms(3))
    pairing.seek(bo, Terms(5))
    assert (seeking(visit(ada)), watchable(visit(ada))) == ([bo], [older])


def test_a_lobby_left_open_since_the_first_release_is_sent_only_the_lists_that_it_has(visit):
    lists = re.findall(r'id="(\w+)"[^>]* data-list\b', visit().get("/play/lists/").text)
    assert lists == ["calls", "open", "own", "watch"]
