"""The analysis board and its editor."""

import re

from playwright.sync_api import expect

from tests.browser.board_driver import BoardDriver, centre
from tests.browser.test_review import GRADING_MS

PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
RACE = "/analysis/?id=XGID=--BBB---------------bbb---:0:0:1:21:0:0:0:0:10"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def headline(page):
    return page.locator("#result .verdict > :first-child")


def test_an_id_is_loaded_wherever_it_is_pasted_or_typed(new_page):
    page = new_page()
    page.goto("/analysis/")
    expect(headline(page)).to_have_text("Best 8/5 6/5")
    page.evaluate(PASTE, "Look: XGID=-b----E-C---eE---c-e----B-:0:0:-1:61:0:0:0:7:10")
    expect(headline(page)).to_have_text("Best 13/7 8/7")
    expect(page.locator("#board .is-good")).to_have_count(2)

    page.evaluate(PASTE, "XGID=oops")
    expect(page.get_by_role("alert")).to_contain_text("This is not an XGID")
    field = page.get_by_label("XGID, GNUBG ID or OGID")
    expect(field).to_have_value("XGID=oops")
    field.fill("XGID=-b----E-C---eE---c-e----B-:0:0:1:42:0:0:0:7:10")
    field.press("Enter")
    expect(headline(page)).to_have_text("Best 8/4 6/4")
    page.go_back()
    expect(headline(page)).to_have_text("Best 13/7 8/7")


def test_the_dice_cube_and_score_are_tapped_and_a_play_is_tried(new_page):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True)
    page.goto("/analysis/")
    board = BoardDriver(page)
    expect(headline(page)).to_be_in_viewport()
    page.touchscreen.tap(*centre(page.locator("#board .die").first))
    press(page, "6-1")
    expect(headline(page)).to_have_text("Best 13/7 8/7")
    page.touchscreen.tap(*centre(page.locator("#board .cube")))
    page.get_by_role("radio", name="Dark").check()
    press(page, "Analyse")
    page.locator("#player-top button").tap()
    page.get_by_label("Match length").fill("7")
    page.get_by_label("Dark's score").fill("2")
    press(page, "Analyse")
    expect(page).to_have_url(re.compile("%3A1%3A-1%3A1%3A61%3A0%3A2%3A0%3A7%3A10$"))

    board.tap(8, 6)
    expect(headline(page)).to_have_text(re.compile(r"Blunder\s+8/2 6/5\s+Equity −0\.\d{3}"))
    press(page, "13/7 8/7")
    assert board.checkers(0) == {24: 2, 13: 5, 8: 3, 6: 5}
    press(page, "Make this play")
    expect(page.locator("#situation")).to_have_text("Dark: before the roll.")
    assert board.checkers(0) == {24: 2, 13: 4, 8: 2, 7: 2, 6: 5}
    expect(headline(page)).to_have_text("Best No double")
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)


def test_a_position_is_set_up_by_hand(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto("/analysis/")
    board, result = BoardDriver(page), page.locator("#result")
    press(page, "Checkers")
    board.tap(4)
    expect(page.locator("#tool-note")).to_contain_text("All 15")

    press(page, "Clear the board")
    board.tap(5, 2, 24, 3)
    page.get_by_label("Remove").check()
    board.tap(3)
    press(page, "Analyse")
    expect(result).to_have_text("Each side needs at least one checker on the board.")

    press(page, "Checkers")
    page.get_by_label("Add dark").check()
    board.tap(24)
    assert (board.checkers(0), board.checkers(1)) == ({0: 13, 2: 1, 5: 1}, {0: 14, 1: 1})
    press(page, "Analyse")
    press(page, "Dice")
    press(page, "Double?")
    expect(result.locator(".is-right")).to_contain_text("Double, take")
    expect(page).to_have_url(re.compile(r"\?id=XGID%3D--A--A-+a-%3A"))


def test_a_play_that_is_picked_after_a_rollout_can_join_it(new_page):
    page, asked = new_page(service_workers="block"), []
    answers = [{"html": "<p>Findings</p>"}, {"error": "Too many."}]

    def answer(route):
        asked.append(route.request.url.count("play="))
        route.fulfill(json=answers.pop(0))

    page.goto("/analysis/")
    page.route(re.compile(r"/rollout/"), answer)
    start = page.get_by_role("button", name="Look deeper")
    start.click()
    expect(page.locator(".deeper")).to_contain_text("Findings")
    expect(start).to_be_hidden()
    page.locator("[data-play]:visible").last.click()
    start.click()
    expect(page.locator(".deeper")).to_contain_text("Too many.")
    assert asked[1] == asked[0] + 1


def test_a_position_is_rolled_out_shared_and_played_on(new_page):
    page = new_page()
    page.goto(RACE)
    press(page, "Look deeper")
    expect(page.locator(".deeper")).to_contain_text("360 trials", timeout=GRADING_MS)
    expect(page.locator(".deeper table")).to_contain_text("±")

    press(page, "Share")
    link = page.get_by_role("textbox", name="Link").input_value()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    page.goto(link)
    page.get_by_role("link", name="Play on").click()
    press(page, "Play on")
    expect(page.locator("#match")).to_have_attribute("data-asked", "true")
    expect(page.locator(".match-terms")).to_contain_text("Unrated")
    board = BoardDriver(page, "#board")
    assert (board.checkers(0), board.dice()) == ({4: 2, 3: 2, 2: 2, 0: 9}, [2, 1])
