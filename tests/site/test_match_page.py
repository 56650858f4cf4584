"""What the match page gets over HTTP: its earlier moves, and the preview of a link to it."""

import re
from html import unescape

import pytest

from accounts.guests import create_guest
from games.models import Terms
from games.services.matches import create_at_one_device, create_match
from tests.play import play_on, start_match

pytestmark = pytest.mark.django_db


def preview(client, path):
    """The page's Open Graph tags, once its picture is seen to load."""
    page = client.get(path, headers={"Accept-Language": "en"}).text
    found = re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page)
    tags = {name: unescape(value) for name, value in found}
    picture = client.get(tags["image"])
    assert (picture.status_code, picture["Content-Type"]) == (200, "image/png")
    return tags


def test_the_moves_so_far_are_public_and_leave_out_the_rolls(client):
    match = play_on(start_match(), actions=12)
    moves = client.get(f"/m/{match.id}/moves/").json()
    kept = [each.as_json for each in match.records.all() if each.kind not in ("roll", "opening")]
    assert moves == {"seq": match.seq, "events": kept}
    assert client.get("/m/nothing/moves/").status_code == 404


def test_a_link_to_a_match_has_a_title_and_a_picture_at_every_stage(client):
    waiting = create_match(Terms(3), [create_guest(), create_guest()])
    playing, finished = play_on(start_match(), actions=6), play_on(start_match(length=1))
    pictures = set()
    for match in (waiting, playing, finished):
        tags = preview(client, f"/m/{match.id}/")
        assert tags["title"] == " – ".join(seat.name for seat in match.seats.all())
        assert tags["description"].startswith("Replay" if match is finished else "Watch")
        pictures.add(tags["image"])
    assert len(pictures) == 3
    assert preview(client, f"/m/{finished.id}/replay/")["image"] == tags["image"]


def test_names_stay_text_in_a_preview(client):
    match = create_at_one_device(Terms(1), create_guest(), ['"><b>', "O'Neil & co"])
    assert preview(client, f"/m/{match.id}/")["title"] == "\"><b> – O'Neil & co"


def test_a_link_to_an_invitation_says_who_invites_and_to_what(client):
    host = create_guest()
    client.force_login(host)
    link = client.post("/play/friend/", {"length": 7}).url
    client.logout()
    tags = preview(client, link)
    assert tags["title"] == f"{host.username} invites you to play backgammon"
    assert tags["description"] == "Match to 7 points"
