"""The daily puzzle, a deck and a saved position, on a phone."""

from datetime import date

from playwright.sync_api import expect

from tests.browser.board_driver import BoardDriver
from tutorial.daily.selectors import puzzle_for
from tutorial.practice.stock import Collection, positions

PHONE = {"viewport": {"width": 360, "height": 640}}


def play(page, solved, rank):
    board, confirm = BoardDriver(page), page.get_by_role("button", name="Confirm")
    expect(page.locator("#answer")).not_to_have_attribute("inert", "")
    for origin, target in solved.plays[rank]["steps"]:
        board.drag(origin, target)
    expect(confirm).to_be_in_viewport()
    confirm.click()


def test_the_puzzle_is_missed_solved_and_shared(new_page):
    page = new_page(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/practice/decks/")
    page.get_by_role("link", name="Today's puzzle").click()
    day = date.fromisoformat(page.locator(".practice-trail time").get_attribute("datetime"))
    puzzle, outcome = puzzle_for(day), page.locator("#outcome")

    play(page, puzzle, puzzle.obvious)
    expect(outcome.get_by_text("You have 2 tries left.")).to_be_in_viewport()
    play(page, puzzle, 0)
    expect(outcome.get_by_text("Solved!")).to_be_in_viewport()
    page.reload()
    expect(outcome).to_contain_text("The obvious play is tempting because")
    expect(page.locator("#board .is-good").first).to_be_visible()

    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"/en/puzzle/{day}/")
    page.get_by_role("link", name="Past days").click()
    expect(page.locator(".puzzle-days [aria-current]")).to_contain_text("Solved")


def test_giving_up_shows_the_answer(new_page):
    page = new_page(**PHONE)
    page.goto("/en/puzzle/2026-12-01/")
    play(page, puzzle_for(date(2026, 12, 1)), 1)
    page.get_by_role("button", name="Give up").click()
    expect(page.locator("#outcome")).to_contain_text("The obvious play is tempting because")


def test_a_deck_leads_from_one_position_to_the_next(new_page):
    page = new_page(**PHONE)
    page.goto("/practice/decks/")
    page.get_by_role("link", name="Opening rolls and replies").click()
    for solved in positions(Collection.OPENINGS)[:2]:
        expect(page.locator("h1")).to_have_text("How do you play {}-{}?".format(*solved.state.dice))
        play(page, solved, 0)
        expect(page.locator("#outcome")).to_contain_text("Right!")
        page.get_by_role("link", name="Next position").click()


def test_a_position_is_saved_from_the_analysis_board_and_solved(new_page):
    page = new_page(**PHONE)
    page.goto("/analysis/?id=XGID=-b----E-C---eE---c-e----B-:0:0:-1:00:0:0:0:7:10")
    page.get_by_role("button", name="Save to practice").click()
    page.get_by_role("link", name="Go to your saved positions").click()
    page.get_by_role("link", name="Practise them").click()
    page.get_by_role("button", name="No double").click()
    expect(page.locator("#outcome")).to_contain_text("Right!")
    page.get_by_role("link", name="Next position").click()
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("You have saved no position yet.")).to_be_visible()
