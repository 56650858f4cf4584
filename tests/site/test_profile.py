import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.guests import create_guest
from accounts.models import Player
from tavlino import players
from tavlino.views import profile
from tests.play import act, start_match

RATED = {"time_control": "normal", "rated": True}


def decided(occupants, winner, **terms):
    return act(start_match(occupants, **terms), "resign_match", seat=1 - winner)


@pytest.fixture
def maite():
    return Player.objects.create_user("Maite Peña")


@pytest.fixture
def history(maite):
    jon = Player.objects.create_user("Jon")
    start_match([maite, jon])
    return {
        "rated win": decided([maite, jon], 0, **RATED),
        "rated loss": decided([jon, maite], 0, **RATED),
        "friendly win": decided([create_guest(), maite], 1),
        "ai loss": decided([maite, 3], 1),
    }


def shown(page):
    return [encounter.match for encounter in page.context["encounters"]]


def test_the_record_the_chart_and_each_matchs_links(client, maite, history):
    page = client.get("/players/MAITE PEÑA/")
    maite.refresh_from_db()
    assert page.context["record"] == {"people_won": 2, "people_lost": 1, "ai_won": 0, "ai_lost": 1}
    start, peak, now = (rating for _, rating in page.context["ratings"])
    assert (start, now) == (1500, pytest.approx(maite.rating))
    assert peak > start
    assert [each.score for each in page.context["encounters"]] == [(0, 3), (3, 0), (0, 3), (3, 0)]
    assert "Club (AI)" in page.text
    for match in history.values():
        assert f'href="/m/{match.id}/replay/"' in page.text
        assert f'href="/m/{match.id}/verify/"' in page.text


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("kind=rated", ["rated loss", "rated win"]),
        ("kind=ai", ["ai loss"]),
        ("kind=people&result=won", ["friendly win", "rated win"]),
        ("result=lost", ["ai loss", "rated loss"]),
        ("kind=ai&result=won", []),
        ("kind=%00&page=x", ["ai loss", "friendly win", "rated loss", "rated win"]),
    ],
)
def test_filters(client, maite, history, query, expected):
    page = client.get(f"{maite.get_absolute_url()}?{query}")
    assert shown(page) == [history[name] for name in expected]


def test_pages_keep_the_filter(client, maite, history, monkeypatch):
    monkeypatch.setattr(profile, "PAGE_SIZE", 2)
    url = maite.get_absolute_url()
    assert "?kind=people&amp;page=2" in client.get(url, {"kind": "people"}).text
    assert shown(client.get(url, {"kind": "people", "page": 2})) == [history["rated win"]]


@pytest.mark.parametrize("url", ["/", "/players/Maite Peña/", "/accounts/data.json"])
def test_more_matches_take_no_more_queries(client, maite, history, url):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert client.get(url).status_code == 200
        return len(captured)

    client.force_login(maite)
    # A session's first page stores the language for the player's mail.
    queries()
    before = queries()
    for name in ("Ane", "Bea"):
        rival = Player.objects.create_user(name)
        decided([maite, rival], 0, **RATED)
        start_match([rival, maite])
    assert queries() == before


def test_a_deleted_opponent_is_anonymous(client, maite, history):
    players.erase(Player.objects.named("Jon").get())
    page = client.get(maite.get_absolute_url()).text
    assert "Former player" in page
    assert "Jon" not in page


@pytest.mark.parametrize("name", ["Nobody", "a\0b"])
def test_an_unknown_name(client, name):
    assert client.get(reverse("profile", args=[name])).status_code == 404
