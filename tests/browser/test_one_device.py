"""Two people who pass one phone between them."""

from playwright.sync_api import expect

from tests.browser.board_driver import MatchDriver, for_turns, play


def test_a_match_with_two_doubles_its_review_and_its_dice(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto("/play/here/")
    page.get_by_label("Who has the light checkers?").fill("Ane")
    page.get_by_label("Who has the dark checkers?").fill("Iñaki")
    page.get_by_role("radio", name="3", exact=True).check()
    page.get_by_role("button", name="Start the match").click()
    both = MatchDriver(page)

    for value in (2, 4):
        play(both, until=lambda player, step: step == "roll")
        both.double()
        both.press("Take")
        expect(page.locator(".seat-cube:visible")).to_have_text(f"Cube {value}")
        page.reload()
    play(both, until=for_turns(2))
    both.resign()

    expect(both.card).to_contain_text("wins the match")
    page.get_by_role("link", name="Verify the dice").click()
    expect(page.locator("main")).to_contain_text("Verified against your receipt")
    expect(page.locator("main")).to_contain_text("held the secrets of both seats")
    page.goto(page.url.replace("/verify/", "/replay/"))
    expect(page.locator(".review-summary")).to_contain_text("Iñaki")
