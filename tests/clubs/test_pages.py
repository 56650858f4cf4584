"""The pages and files of a tournament, and the sample command."""

import csv
import io
import re
from collections import Counter
from datetime import timedelta

import pytest
from django.contrib.staticfiles import finders
from django.core.management import CommandError, call_command
from django.utils import timezone
from icalendar import Calendar
from PIL import Image

from clubs.models import Tournament
from clubs.services import clubs, desk
from clubs.views import tournament as views
from games.picture import HEIGHT, WIDTH
from tests.clubs.night import Night, account, browser_of, stored

FORM = {"name": "Night", "format": "swiss", "venue": "board", "length": 3, "legs": 1}


def results(tournament_id):
    response = browser_of().get(f"/t/{tournament_id}/results.csv")
    assert response["Content-Type"] == "text/csv; charset=utf-8"
    return list(csv.DictReader(io.StringIO(response.text)))


def demo(*arguments):
    output = io.StringIO()
    call_command("demo_tournament", *arguments, stdout=output)
    [tournament_id] = output.getvalue().split()
    return tournament_id


def test_from_nothing_to_the_first_round():
    director, guest = browser_of(account("Director")), browser_of()
    assert "4 rounds, about 2 h 15 min in all." in director.get("/tournaments/new/").text
    desk_url = director.post("/tournaments/new/", FORM).url
    page = desk_url.removesuffix("desk/")
    assert guest.post(page, {"do": "join", "name": "<b>Miren</b>"}).url == page
    for fields in ({"do": "add", "names": "Ane\r\n\r\nJon"}, {"do": "join"}, {"do": "start"}):
        assert director.post(desk_url, fields).url == desk_url
    assert "The round is being drawn." in director.get(desk_url).text
    assert "You are in" not in guest.get(page).text
    assert "<b>Miren" not in director.get(desk_url).text


def test_a_refused_form_keeps_what_was_typed():
    night = Night(start=False)
    director = browser_of(night.director)
    response = director.post(night.url + "desk/", {"do": "add", "names": "Ane\nJon\nane"})
    assert response.status_code == 409
    assert "already on the list: ane" in response.text
    assert "Ane\nJon\nane</textarea>" in response.text
    response = director.post("/tournaments/new/", FORM | {"format": "round_robin", "league": "on"})
    assert (response.status_code, "A league needs a deadline." in response.text) == (400, True)


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"do": "rule"},
        {"do": "rule {} 0"},
        {"do": "rule {} 0", "outcome": "score 3"},
        {"do": "rule {} 0", "outcome": "score 9 9"},
        {"do": "rule {} 0", "outcome": "forfeit 7"},
        {"do": "rule {} 5", "outcome": "score 3 0"},
        {"do": "rule 99999999999999999999 0", "outcome": "score 3 0"},
        {"do": "report {}", "outcome": "score 3 0"},
        {"do": "withdraw", "who": "²"},
        {"do": "withdraw", "who": "99"},
        {"do": "pair", "one": "1", "other": "1"},
        {"do": "add", "names": "\0"},
        {"do": "announce", "message": " "},
        {"do": "start"},
    ],
)
def test_bad_requests_are_refused_and_change_nothing(fields):
    night = Night(4)
    before, key = stored(), night.open[0].pk
    fields = {name: value.format(key) for name, value in fields.items()}
    for path in ("desk/", f"p/{key}/"):
        response = browser_of(night.director).post(night.url + path, fields)
        assert response.status_code in (400, 403, 409)
        assert 'role="alert"' in response.text
    assert stored() == before


def test_a_stranger_cannot_reach_the_desk():
    night = Night(4)
    before, key = stored(), night.open[0].pk
    ruling = {"do": f"rule {key} 0", "outcome": "score 3 0"}
    for stranger in (browser_of(), browser_of(night.players[0])):
        for path in ("desk/", "settings/"):
            assert stranger.get(night.url + path).status_code == 403
        for path in ("desk/", "settings/", f"p/{key}/"):
            assert stranger.post(night.url + path, ruling).status_code == 403
        assert "Save the result" not in stranger.get(f"{night.url}p/{key}/").text
    assert stored() == before


def test_the_estimate_follows_the_choices():
    def estimate(**choices):
        return browser_of().get("/tournaments/estimate/", FORM | {"players": 16} | choices).text

    assert estimate(format="knockout", length=5) == "4 rounds, about 3 h 15 min in all."
    assert estimate(format="round_robin", league="on", legs=2) == "30 matches for each player."
    assert (
        estimate(venue="online", time_control="daily", length=1)
        == "4 rounds, about 28 days in all."
    )
    assert estimate(players="many") == ""


def test_a_copy_is_for_the_same_hour_next_week(time):
    night = Night(1, ["Ane", "Jon"], lives=2, starts_at=time.now).play_out()
    director, address = browser_of(night.director), f"/tournaments/new/?copy={night.id}"
    initial = director.get(address).context["form"].initial
    assert initial["lives"] == 2
    assert initial["starts_at"] == timezone.localtime(time.now) + timedelta(days=7)
    director.post(address, FORM | {"same_names": "on"})
    copy = Tournament.objects.exclude(pk=night.id).get()
    assert [each.name for each in copy.entrants.all()] == ["Ane", "Jon"]


def test_the_calendar_file(time):
    start = (time.now + timedelta(days=1)).replace(microsecond=0)
    night = Night(start=False, name="Gaua; 1,2", description="A\nEND:VEVENT", starts_at=start)
    [event] = Calendar.from_ical(browser_of().get(night.url + "event.ics").content).walk("VEVENT")
    assert (event["summary"], event.decoded("dtstart")) == ("Gaua; 1,2", start)
    assert event["url"] == f"http://testserver{night.url}"


def test_results_have_the_fixed_columns_and_names_stay_text():
    night = Night(0, ["=1+1", "007", 'Iñaki "I", B', "a;=2", "@x"], rounds=1)
    played, forfeited = night.open
    night.rule(played, (1, 3))
    night.rule(forfeited, desk.Forfeit(0))
    rows = results(night.id)
    assert ",".join(rows[0]) == "stage,round,player_a,player_b,score_a,score_b,winner,how"
    assert [(r["stage"], r["round"], r["score_a"], r["score_b"], r["how"]) for r in rows] == [
        ("main", "1", "1", "3", "board"),
        ("main", "1", "", "", "forfeit"),
        ("main", "1", "", "", "bye"),
    ]
    winners = [rows[0]["player_b"], rows[1]["player_a"], rows[2]["player_a"]]
    assert [row["winner"] for row in rows] == winners
    names = {row[side] for row in rows for side in ("player_a", "player_b")}
    assert names == {"'=1+1", "'007", 'Iñaki "I", B', "a;'=2", "'@x", ""}


@pytest.mark.django_db(transaction=True)
def test_all_open_pages_share_one_rendering_of_a_change(monkeypatch, django_assert_num_queries):
    night, rendered = Night(8), Counter()
    render = views.render_to_string
    monkeypatch.setattr(
        views,
        "render_to_string",
        lambda name, *rest: rendered.update([name]) or render(name, *rest),
    )
    pages = [browser_of(player) for player in night.players]
    stamps = night.overview.stamps
    pairing = night.open[0]
    night.rule(pairing, (3, 0))
    assert len({page.get(night.url + "live/").text for page in pages}) == 1
    assert set(rendered.values()) == {1}
    changed = {n for n, stamp in night.overview.stamps.items() if stamp != stamps[n]}
    assert changed == {pairing.a.number, pairing.b.number}
    since = {"since": night.row.revision}
    with django_assert_num_queries(1):
        assert browser_of().get(night.url + "live/", since).status_code == 204


@pytest.mark.parametrize(
    ("arguments", "counts"),
    [
        ("--format swiss --players 9 --rounds 3", {"board": 12, "bye": 3}),
        ("--format swiss --players 4 --lives 1", {"board": 3}),
        ("--format knockout --players 8 --consolation", {"board": 7 + 3}),
        ("--format round_robin --players 5", {"board": 10}),
    ],
)
def test_the_sample_event_is_finished_and_labelled(arguments, counts):
    key = demo(*arguments.split())
    assert Counter(row["how"] for row in results(key)) == counts
    for path in ("", "screen/", "sheet/"):
        assert "Sample, with random results" in browser_of().get(f"/t/{key}/{path}").text
    assert Tournament.objects.get().state == "finished"


@pytest.mark.parametrize(
    "arguments",
    [
        "--players 1",
        "--players 257",
        "--players many",
        "--format ladder",
        "--format round_robin --players 41",
        "--format knockout --lives 2",
        "--lives 6",
        "--consolation",
    ],
)
def test_the_sample_command_refuses_in_one_line(arguments):
    with pytest.raises(CommandError, match=r"^--[^\n]*$"):
        demo(*arguments.split())
    assert not Tournament.objects.exists()


def test_a_guest_finds_their_event_on_the_home_page():
    night, guest = Night(start=False, name="Thursday"), browser_of()
    guest.post(night.url, {"do": "join", "name": "Miren"})
    assert f'href="{night.url}"' in guest.get("/").text
    assert night.url not in browser_of(account("Stranger")).get("/").text


@pytest.mark.parametrize("path", ["/play/", "/play/lists/"])
def test_the_lobby_announces_what_is_listed_public_and_not_abandoned(path, time):
    private = clubs.found(account("Director"), name="Ours", admission="approval", private=True)
    night, unlisted = Night(4, listed=True), Night(2)
    hidden = Night(club=private, listed=True, start=False)
    by_days = Night(2, listed=True, venue="online", time_control="weekly")

    def announced():
        text = browser_of().get(path).text
        return [each for each in (night, unlisted, hidden, by_days) if each.url in text]

    assert announced() == [night, by_days]
    time.passes(days=2)
    assert announced() == [by_days]
    night.rule(night.open[0], (3, 0))
    assert announced() == [night, by_days]


def test_a_link_has_a_preview_unless_its_club_is_private():
    text = browser_of().get(Night(2, name='The "Open"').url).text
    assert '<meta property="og:title" content="The &quot;Open&quot;">' in text
    assert 'content="Swiss · 1 round · Matches to 3 · Real boards"' in text
    [path] = re.findall(r'og:image" content="http://testserver/static/([^"]+)"', text)
    with Image.open(finders.find(path)) as picture:
        assert picture.size == (WIDTH, HEIGHT)
    private = clubs.found(account("Director"), name="Ours", admission="approval", private=True)
    for url in (private.get_absolute_url(), Night(club=private, start=False).url):
        assert "og:title" not in browser_of().get(url).text


def test_a_latecomer_is_told_why_they_cannot_enter():
    assert "It is too late to enter" in browser_of().get(Night(4, format="round_robin").url).text


@pytest.mark.parametrize(("host", "is_warned"), [("localhost:8000", True), ("192.168.1.20", False)])
def test_a_link_that_phones_cannot_open_says_so(host, is_warned, settings):
    settings.ALLOWED_HOSTS = ["*"]
    text = browser_of().get(Night(start=False).url, headers={"host": host}).text
    assert ("works only on this computer" in text) == is_warned


def test_an_event_of_years_ago_can_still_be_renamed(time):
    night = Night(2, starts_at=time.now).play_out()
    time.passes(days=800)
    browser_of(night.director).post(night.url + "settings/", {"name": "The first night"})
    assert night.row.name == "The first night"
