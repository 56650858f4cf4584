from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from accounts.models import Player
from games.formats.mat import MAX_BYTES, read_match
from games.models import Game, Match, MoveRecord, Source, Status
from games.selectors.records import events
from games.views import imports
from tests.formats.matches import SAMPLE, one_game
from tests.play import act, start_match

pytestmark = pytest.mark.django_db

XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:6:5:1:7:10"
ROW = "1) 31: 8/5 6/5    42: 8/4 6/4"


def send(client, content, language="en"):
    if isinstance(content, bytes):
        fields = {"file": SimpleUploadedFile("match.txt", content)}
    else:
        fields = {"text": content}
    return client.post(reverse("import"), fields, headers={"accept-language": language})


def another(number):
    """The sample, as a match of its own."""
    return SAMPLE.replace("Bo Li", f"Bo {number:02}")


def visit(client, address):
    return client.get(address, headers={"accept-language": "en"})


@pytest.mark.parametrize("content", [SAMPLE, SAMPLE.encode("utf-16")], ids=["pasted", "uploaded"])
def test_an_import_is_a_finished_unlisted_match_without_verify(client, content):
    response = send(client, content)
    match = Match.objects.get()
    assert response.url == reverse("replay", args=[match.id])
    assert (match.source, match.status, match.winner) == (Source.IMPORTED, Status.FINISHED, 0)
    assert not match.rated
    assert not match.listed
    assert match.uploader.is_guest
    assert [(seat.name, seat.player) for seat in match.seats.all()] == [
        ("Iñaki", None),
        ("Bo Li", None),
    ]
    assert events(match) == read_match(SAMPLE).events

    page = visit(client, response.url).text
    assert "Imported" in page
    assert "/verify/" not in page
    for route in ("verify", "dice-record"):
        assert client.get(reverse(route, args=[match.id])).status_code == 404
    assert "Iñaki vs Bo Li" in visit(client, reverse("import")).text
    assert "Iñaki" not in visit(Client(), reverse("import")).text


def test_warnings_stay_with_the_match_in_each_readers_language(client):
    address = send(client, SAMPLE.replace("65: 24/13", "65: 24/14")).url
    assert "Line 23: “65: 24/14” is an illegal play" in visit(Client(), address).text
    assert "23. lerroa" in Client().get(address, headers={"accept-language": "eu"}).text


def test_the_list_shows_no_score_beyond_the_length(client):
    send(client, one_game(ROW, "     Wins 3 points", length=2))
    assert "· 2–0 ·" in visit(client, reverse("import")).text


def test_a_match_without_a_cube_is_analysed_without_one(client):
    address = send(client, '; [CubeLimit "1"]\n' + one_game(ROW)).url
    assert 'data-of-position href="/analysis/?cube=off"' in visit(client, address).text


def test_names_stay_text(client):
    name = "</script><b>" + "x" * 200
    page = visit(client, send(client, SAMPLE.replace("Iñaki", name)).url).text
    assert "<b>x" not in page
    assert "&lt;/script&gt;&lt;b&gt;" + "x" * 48 + " " in page


@pytest.mark.parametrize(
    "text", [XGID, XGID.removeprefix("XGID=").encode(), "4HPwATDgc/ABMA:8AngAFAAMAAE\n"]
)
def test_a_position_id_opens_the_analysis_board(client, text):
    assert send(client, text).url == reverse("analysis", query={"id": XGID})
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("content", "language", "message"),
    [
        ("  ", "en", "Choose a file or paste some text first."),
        (b"", "en", "The file is empty."),
        (b"%PDF-1.7\x00\xff", "en", "This is not a match file"),
        (SAMPLE.encode().ljust(MAX_BYTES + 1), "en", "larger than 2 MB"),
        (XGID[:-9], "en", "This is not an XGID, a GNUBG ID or an OGID."),
        (SAMPLE.replace("61: 13/7", "71: 13/7"), "es", "Línea 10: «71: 13/7"),
        (SAMPLE.replace(" 5 point match", ""), "eu", "7. lerroa: Irabazteko puntuak falta dira."),
        (one_game(*(f"{ROW}\nGame {n}" for n in range(2, 202))), "en", "up to 200 games"),
    ],
    ids=range(8),
)
def test_a_refusal_says_why_and_stores_nothing(client, content, language, message):
    response = send(client, content, language)
    assert message in response.text
    assert not Match.objects.exists()
    assert not Player.objects.exists()
    if isinstance(content, str):
        assert response.context["form"]["text"].value() == content


def test_too_many_imports_are_refused_and_the_text_is_kept(client, monkeypatch):
    monkeypatch.setattr(imports, "IMPORTS", replace(imports.IMPORTS, count=1, seconds=10**9))
    assert send(client, SAMPLE).status_code == 302
    refused = send(client, SAMPLE)
    assert refused.status_code == 429
    assert "Game 5" in refused.text
    assert Match.objects.count() == 1


def test_only_the_uploader_deletes_an_import(client):
    send(client, SAMPLE)
    match = Match.objects.get()
    delete = reverse("import-delete", args=[match.id])
    other = Client()
    assert other.post(delete).status_code == 404
    send(other, one_game(ROW))
    assert other.post(delete).status_code == 404
    assert delete not in visit(other, reverse("replay", args=[match.id])).text
    assert client.get(delete).status_code == 405

    assert client.post(delete).url == reverse("import")
    assert not Match.objects.filter(pk=match.id).exists()
    assert not MoveRecord.objects.filter(match_id=match.id).exists()
    assert not Game.objects.filter(match_id=match.id).exists()


def test_a_match_played_here_cannot_be_deleted(client):
    match = act(start_match(), "resign_match", seat=0)
    client.force_login(match.seats.first().player)
    assert client.post(reverse("import-delete", args=[match.id])).status_code == 404
