"""The picture of a position."""

from io import BytesIO

import pytest
from PIL import Image

from games import diagram, picture
from games.formats.ids import read_xgid
from games.rules.position import BAR
from games.views import picture as views

# Both sides have a checker on the bar and some borne off, and one has a tall stack.
XGID = "XGID=a-G--B------A-c-----bb-a-A:1:1:1:52:2:4:0:7:10"
LIGHT, DARK = (238, 227, 201), (22, 21, 23)


def fetch(client, xgid=XGID, **query):
    return client.get("/position.png", {"id": xgid, **query}, HTTP_ACCEPT_LANGUAGE="en")


@pytest.mark.parametrize("seat", [0, 1])
def test_it_shows_each_checker_in_its_place_and_no_other(client, db, seat):
    image = Image.open(BytesIO(fetch(client, seat=seat).content))
    assert (image.format, image.size) == ("PNG", (1200, 630))
    layout = diagram.Layout(seat, mirrored=False)

    def colour(owner, place, row):
        x, y = layout.slot(owner, place, row)
        return image.getpixel(tuple(each // 2 for each in picture._at(x + 9, y)))

    for owner, side in enumerate(read_xgid(XGID).state.position):
        for place in range(1, BAR + 1):
            rows = range(diagram.capacity(place))
            drawn = sum(colour(owner, place, row) == (LIGHT, DARK)[owner] for row in rows)
            assert drawn == min(side[place], len(rows)), (owner, place)


def test_the_dice_the_cube_the_score_and_the_turn_each_show(client, db):
    edits = [(":52:", ":53:"), (":1:1:1:", ":1:-1:1:"), (":2:4:", ":3:4:"), (":1:52", ":-1:52")]
    pictures = {fetch(client, XGID.replace(*edit)).content for edit in edits}
    assert len(pictures | {fetch(client).content, fetch(client, cube="off").content}) == 6


def test_anyone_may_keep_it(client, db):
    response = fetch(client)
    assert response["Cache-Control"].startswith("public")
    assert not response.cookies


@pytest.mark.parametrize("xgid", ["", "<b>", "x" * 9000, XGID.replace("G", "P", 2)])
def test_what_is_no_position_is_refused_in_plain_text(client, db, xgid):
    response = fetch(client, xgid)
    assert (response.status_code, response["Content-Type"]) == (400, "text/plain; charset=utf-8")


def test_one_address_gets_a_limited_number(client, db, monkeypatch):
    monkeypatch.setattr(views, "PICTURES", views.Limit("pictures", 1, 10**9))
    assert [fetch(client).status_code for _ in range(2)] == [200, 429]
