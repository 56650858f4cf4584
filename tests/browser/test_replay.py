import re

import pytest
from playwright.sync_api import expect

from tests.browser.board_driver import BoardDriver, centre
from tests.formats.matches import SAMPLE

LONG_NAME = "<b>" + "W" * 50


@pytest.fixture(scope="module")
def address(site):
    text = SAMPLE.replace("Bo Li", LONG_NAME).replace("65: 24/13", "65: 24/14")
    match_id = site.run(f"""
        from accounts.guests import create_guest
        from games.formats.mat import read_match
        from games.services.imports import import_match
        result = import_match(read_match({text!r}), create_guest()).id
    """)
    return f"/m/{match_id}/replay/"


def current(page):
    return page.locator("#moves [aria-current]")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_stepping_shows_each_moment_and_asks_the_server_for_nothing(new_page, address):
    page = new_page()
    page.goto(address)
    board = BoardDriver(page, "#board")
    expect(current(page)).to_contain_text("42: 8/4 6/4")
    assert board.dice() == [4, 2]
    assert board.checkers(1) == {24: 2, 13: 5, 8: 3, 6: 5}

    page.context.set_offline(True)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#caption")).to_have_text("Iñaki 61: 13/7 8/7")
    assert board.checkers(1) == {24: 2, 13: 5, 8: 2, 6: 4, 4: 2}
    expect(page.locator("#player-top .bench-pips")).to_have_text("161")
    press(page, "Step forward")
    expect(page.locator("#board .cube")).to_contain_text("2")
    press(page, "End of the game")
    expect(current(page)).to_have_text(f"{LONG_NAME} wins 1 point")
    expect(page.locator("#player-top .bench-score b")).to_have_text("1")

    page.get_by_role("link", name="Game 4").click()
    expect(page.locator("#crawford")).to_be_visible()
    page.keyboard.press("Shift+ArrowLeft")
    expect(page.locator("#crawford")).to_be_hidden()
    expect(page.locator("#caption")).to_contain_text("Illegal, kept as recorded")
    page.get_by_role("button", name="53: 8/3 6/3").click()
    page.keyboard.press("ArrowRight")
    expect(current(page)).to_contain_text("Resigns a single game")
    expect(current(page)).to_be_focused()

    press(page, "Flip the board")
    expect(page.locator("#player-bottom .bench-name")).to_have_text(LONG_NAME)


def test_the_address_and_the_ids_name_the_moment(new_page, address):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(address)
    press(page, "Step forward")
    expect(page).to_have_url(re.compile("#m5$"))
    page.reload()
    expect(current(page)).to_contain_text("61: 13/7 8/7")
    press(page, "More")
    copied = {}
    for name in ("XGID", "GNUBG ID", "Link"):
        press(page, f"Copy {name}")
        expect(page.get_by_role("button", name=f"Copied {name}")).to_be_visible()
        copied[name] = page.evaluate("navigator.clipboard.readText()")
    assert copied == {
        "XGID": "XGID=-b----E-C---eE---b-d-b--B-:0:0:1:61:0:0:0:5:10",
        "GNUBG ID": "mGfwATDgc/ABMA:cAmnAAAAAAAE",
        "Link": page.url,
    }
    page.goto(f"{address}#m99999")
    expect(current(page)).to_have_text("Iñaki wins 4 points (gammon)")


def test_autoplay_runs_until_another_control_is_used(new_page, address):
    page = new_page()
    page.clock.install()
    page.goto(address)
    expect(current(page)).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    press(page, "Autoplay")
    page.clock.run_for(3100)
    expect(current(page)).to_contain_text("Drops")
    press(page, "Step back")
    page.clock.run_for(5000)
    expect(current(page)).to_contain_text("Doubles to 2")
    expect(page.locator("#autoplay")).to_have_attribute("aria-pressed", "false")


def test_on_a_phone_a_swipe_steps_and_a_long_name_fits(new_page, address):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True, locale="eu")
    page.goto(address)
    expect(current(page)).to_contain_text("42:")
    x, y = centre(page.locator("#board"))
    screen = page.context.new_cdp_session(page)
    for kind, across in [
        ("touchStart", [60]),
        ("touchMove", [0]),
        ("touchMove", [-60]),
        ("touchEnd", []),
    ]:
        points = [{"x": x + dx, "y": y} for dx in across]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(current(page)).to_contain_text("61:")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    controls = page.locator("#forward").bounding_box()
    assert controls["y"] + controls["height"] <= 640
