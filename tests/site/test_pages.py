import html
import re
from datetime import date

import pytest
from django.contrib.staticfiles import finders
from django.template import Context, Template
from django.test import Client
from django.urls import reverse
from django.utils import translation
from django.utils.formats import date_format

from games.models import Challenge, Match, Terms
from games.selectors import profiles
from tavlino.templatetags.charts import round_ticks
from tests.accounts.people import as_guest
from tests.play import act, start_match


def one_tap(client, action):
    form = re.search(rf'<form class="choice"[^>]*"{action}">.*?</form>', client.get("/").text, re.S)
    return client.post(action, dict(re.findall(r'name="(\w+)" value="(\w*)"', form[0])))


def test_one_tap_starts_a_match_against_the_ai():
    response = one_tap(Client(enforce_csrf_checks=True), "/play/ai/")
    match = Match.objects.get()
    assert (response.url, match.terms) == (match.get_absolute_url(), Terms(5))


def test_one_tap_plays_the_ai_as_last_time(client):
    client.post("/play/ai/", {"level": 5, "length": 7, "coached": "on"})
    match = Match.objects.get(pk=one_tap(client, "/play/ai/").url.split("/")[2])
    assert match.terms == Terms(7, cube=False, coached=True)
    assert match.seats.get(player=None).level == 5


def test_one_tap_makes_an_invitation(client):
    assert one_tap(client, "/play/friend/").url.startswith("/i/")


def test_home_lists_my_matches_in_progress(client):
    guest = as_guest(client)
    mine, over = start_match([guest, 1]), act(start_match([guest, 1]), "resign_match", seat=0)
    page = client.get("/").text
    assert mine.id in page
    assert f'"{over.get_absolute_url()}"' not in page
    assert start_match().id not in client.get("/").text


@pytest.mark.parametrize(
    ("page", "expected"), [("/es/learn/", "/eu/learn/"), ("/?a=1&b=2", "/?a=1&b=2")]
)
def test_the_language_switch_keeps_the_page(client, page, expected):
    action = re.search(r'lang="eu" formaction="([^"]+)"', client.get(page).text)[1]
    assert client.post(html.unescape(action), {"language": "eu"}).url == expected
    assert '<html lang="eu"' in client.get(expected).text


def test_error_pages_are_translated(monkeypatch, settings):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "eu"
    settings.DATA_UPLOAD_MAX_NUMBER_FIELDS = 1
    start_match([as_guest(client), 1])
    monkeypatch.setattr(profiles, "in_progress", lambda player: 1 / 0)
    for response, status, words in [
        (client.get("/players/Nobody/"), 404, "taulatik kanpo"),
        (client.post(reverse("preferences")), 403, "iraungi da"),
        (client.get(reverse("account_login"), {"a": 1, "b": 2}), 400, "eskaera hori ulertu"),
        (client.get("/"), 500, "huts egin du"),
    ]:
        assert (response.status_code, words in response.text) == (status, True)


def test_the_manifests_icons_exist(client):
    manifest = client.get(reverse("manifest")).json()
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    assert all(finders.find(icon["src"].removeprefix("/static/")) for icon in manifest["icons"])


def test_search_engines_find_the_course_and_no_private_page(client):
    robots = client.get("/robots.txt").text
    assert "Disallow: /i/" in robots
    sitemap = client.get(re.search(r"Sitemap: (\S+)", robots)[1]).text
    for path in ("/", "/es/learn/", "/eu/learn/", "/en/learn/"):
        assert f"<loc>http://testserver{path}</loc>" in sitemap


@pytest.mark.parametrize(
    ("values", "ticks"),
    [
        ([1500], [1500, 1501]),
        ([1482.5, 1561], [1480, 1500, 1520, 1540, 1560, 1580]),
        ([0.2, 3], [0, 1, 2, 3]),
    ],
)
def test_a_charts_scale_is_round(values, ticks):
    assert round_ticks(values) == ticks


def test_a_charts_coordinates_are_not_localised():
    points = [(date(2026, 1, day), value) for day, value in ((1, 0), (2, 0.5), (3, 4))]
    with translation.override("es"):
        chart = Template("{% load charts %}{% line_chart points 'PR' %}")
        assert '"0.0,100.0 50.0,87.5 100.0,0.0 "' in chart.render(Context({"points": points}))


def test_one_tap_invites_a_friend_on_the_clock_of_last_time(client):
    client.post("/play/friend/", {"length": 3, "clock": "fast"})
    assert "· Fast<" in client.get("/", headers={"accept-language": "en"}).text
    one_tap(client, "/play/friend/")
    assert [each.terms for each in Challenge.objects.all()] == [Terms(3, time_control="fast")] * 2


@pytest.mark.parametrize("language", ["es", "eu", "en"])
def test_each_language_has_a_home_page(client, language):
    assert f'<html lang="{language}"' in client.get(f"/{language}/").text


def test_an_english_date_names_its_month():
    with translation.override("en"):
        assert date_format(date(2026, 3, 4), "SHORT_DATE_FORMAT") == "4 Mar 2026"
