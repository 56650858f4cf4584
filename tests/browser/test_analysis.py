"""The analysis board and its editor."""

import re

from playwright.sync_api import expect

from tests.browser.board_driver import BoardDriver


def test_a_pasted_id_is_analysed_at_once(new_page):
    page = new_page()
    page.goto("/analysis/")
    page.get_by_label("XGID, GNUBG ID or OGID").fill(
        "XGID=-b----E-C---eE---c-e----B-:0:0:-1:61:0:0:0:7:10"
    )
    page.keyboard.press("Enter")
    expect(page.locator("#result strong")).to_have_text("13/7 8/7")
    expect(page.locator("#board .is-good")).to_have_count(2)


def test_analyse_takes_an_id_that_was_pasted_but_not_loaded(new_page):
    page = new_page()
    page.goto("/analysis/")
    page.get_by_label("XGID, GNUBG ID or OGID").fill(
        "XGID=-b----E-C---eE---c-e----B-:0:0:1:42:0:0:0:7:10"
    )
    page.get_by_role("button", name="Analyse").first.click()
    expect(page.locator("#result strong")).to_have_text("8/4 6/4")


def test_a_position_is_set_up_by_hand(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto("/analysis/")
    board, result = BoardDriver(page), page.locator("#result")
    analyse = page.get_by_role("button", name="Analyse").first
    page.get_by_role("button", name="Set up a position").click()
    board.tap(4)
    expect(page.locator("#tool-note")).to_contain_text("All 15")

    page.get_by_role("button", name="Clear the board").click()
    board.tap(5, 2, 24, 3)
    page.get_by_label("Remove").check()
    board.tap(3)
    analyse.click()
    expect(result).to_have_text("Each side needs at least one checker on the board.")

    page.get_by_label("Add dark").check()
    board.tap(24)
    assert (board.checkers(0), board.checkers(1)) == ({0: 13, 2: 1, 5: 1}, {0: 14, 1: 1})
    page.get_by_label("Double?").check()
    analyse.click()
    expect(result.locator(".is-right")).to_contain_text("Double, take")
    expect(page).to_have_url(re.compile(r"\?id=XGID%3D--A--A-+a-%3A"))
