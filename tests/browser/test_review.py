"""From an import, through the real workers, to its review and the practice of its blunders."""

import re

from playwright.sync_api import expect

from tests.browser.board_driver import BoardDriver
from tests.review.sample import SHORT_MATCH

GRADING_MS = 300_000
"""Grading yields to everything else on the machine."""


def open_review(page):
    page.goto("/import/")
    page.locator("#import textarea").fill(SHORT_MATCH)
    page.locator("#import .button.primary").last.click()
    page.wait_for_url(re.compile("/replay/"))
    expect(page.locator(".review-summary")).to_be_visible(timeout=GRADING_MS)


def test_the_review_leads_from_mistake_to_mistake(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    open_review(page)
    verdict = page.locator(".verdict").first
    expect(page.locator("#moves .replay-mark.blunder")).to_have_count(3)

    page.get_by_role("button", name="Next mistake").click()
    expect(verdict.get_by_text("The best play makes the 5 point.")).to_be_in_viewport()
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.95)
    expect(page.locator("#board .is-good")).to_have_count(2)
    expect(page.locator("#board .is-bad")).to_have_count(2)
    verdict.get_by_role("button", name="8/5 6/5").click()
    expect(page.locator("#board .is-bad")).to_have_count(0)

    page.get_by_label("Whose mistakes").select_option(label="Ada")
    page.get_by_role("button", name="Next mistake").click()
    expect(verdict.locator("header")).to_contain_text("Drop")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_role("button", name="Summary").click()
    page.get_by_role("slider").press("End")
    expect(page.locator("#caption")).to_contain_text("Ada wins 1 point")
    page.locator(".chances-plot").click(position={"x": 1, "y": 10})
    expect(page.locator("#caption")).to_have_text("Ada 31: 6/5 6/3 Blunder")

    page.get_by_role("button", name="Moves").click()
    page.get_by_role("button", name="Doubles to 2").click()
    expect(verdict.locator("header")).to_contain_text("Double")
    expect(verdict.locator("header")).to_be_in_viewport(ratio=1)


def test_board_list_and_verdict_are_seen_together_and_stepping_asks_nothing(new_page):
    page = new_page(viewport={"width": 1280, "height": 800})
    open_review(page)
    page.reload()
    page.get_by_role("button", name="Next mistake").click()
    header = page.locator(".verdict header").first
    expect(header).to_contain_text("6/5 6/3")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    for said in ("Double", "Drop", None, "8/2 6/5"):
        page.keyboard.press("ArrowRight")
        if said:
            expect(header).to_contain_text(said)
    for part in ("#board", "#moves [aria-current]", ".verdict table >> nth=0"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert [url for url in asked if "/review/" in url] == []


def test_blunders_are_solved_on_the_board(new_page):
    page = new_page()
    open_review(page)
    page.get_by_role("button", name="Practise the blunders of Ada").click()
    outcome = page.locator("#outcome")
    # The worst comes first.
    page.get_by_role("button", name="Take", exact=True).click()
    expect(outcome).to_contain_text("Right!")
    page.get_by_role("link", name="Next position").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("How do you play 3-1?")
    BoardDriver(page).tap(8, 6)
    page.get_by_role("button", name="Confirm").click()
    expect(outcome).to_contain_text("This position comes back in 1 day.")
    page.get_by_role("link", name="Next position").click()

    page.get_by_role("button", name="Double", exact=True).click()
    expect(outcome).to_contain_text("Not this time.")
    page.get_by_role("link", name="See what happened in the match").click()
    expect(page.locator(".verdict header").first).to_contain_text("Blunder")


def test_a_claimed_name_leads_from_the_report_to_a_drill(new_page, site):
    page = new_page(viewport={"width": 360, "height": 640})
    open_review(page)
    match_id = page.url.split("/")[4]
    # A report needs more decisions than this match has.
    site.run(f"""
        import time
        from games.models import SeatSums
        while not SeatSums.objects.filter(seat__match="{match_id}").update(race_decisions=30):
            time.sleep(0.2)
    """)
    page.goto("/my-game/")
    page.get_by_role("listitem").filter(has_text="Ada").get_by_role("button").click()
    expect(page.locator(".costliest li").first).to_contain_text("Wrong drops")
    page.get_by_role("link", name="Drill").first.click()
    page.get_by_role("button", name="Take", exact=True).click()
    expect(page.locator("#outcome")).to_contain_text("Right!")
