"""Playing with no pointer and no sight of the board."""

import re

from playwright.sync_api import expect

from tests.browser.board_driver import MatchDriver
from tests.browser.staging import state

pytest_plugins = ["tests.browser.staging"]

RECORD_SPEECH = """
window.spoken = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.ariaLive) spoken.push(...[...addedNodes].map((line) => line.textContent));
  }
}).observe(document, { childList: true, subtree: true });
"""


def tab_to(page, selector):
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"Tab never reached {selector}")


def test_from_the_home_page_to_the_result_by_keyboard(new_page):
    page = new_page()
    page.add_init_script(RECORD_SPEECH)
    page.goto("/")
    tab_to(page, "[data-opens=ai-options]")
    page.keyboard.press("Enter")
    tab_to(page, "[name=level]")
    # Down to the easiest level, and to one point.
    for key in ("ArrowLeft", "ArrowLeft", "Tab", "ArrowLeft", "ArrowLeft"):
        page.keyboard.press(key)
    tab_to(page, "dialog .primary")
    page.keyboard.press("Enter")
    MatchDriver(page).wait_until_asked()
    tab_to(page, ".board-place")
    page.keyboard.press("ArrowDown")

    ready = """() => document.querySelector("[data-phase=match_over]") ? "over"
      : document.querySelector("[data-asked=true]") && document.activeElement.ariaLabel"""
    while page.wait_for_function(ready).json_value() != "over":
        page.keyboard.press("Enter")

    expect(page.locator("#card-title")).to_be_focused()
    spoken = "\n".join(page.evaluate("spoken"))
    for sentence in (
        r"(You start|Novice \(AI\) starts) with \d-\d\.",
        r"You rolled \d-\d\.",
        r"Moved from \d+ to \d+\. Left to play: \d\.",
        r"The turn is complete\.",
        r"Novice \(AI\) rolled \d-\d\.\nNovice \(AI\) played from \d+ to \d+",
        r"from \d+ off the board",
        r"wins? the match\. .* = \d points?\. .*Score: ",
    ):
        assert re.search(sentence, spoken), sentence


def test_choosing_checkers_and_dice_and_bearing_off_by_keyboard(stage, sit):
    me = sit(stage(state({5: 1, 2: 1}, {6: 14}, (4, 2), length=1, cube_in_play=False)))
    keys, last = me.page.keyboard, me.announcements.locator("p").last
    focused = me.page.locator(":focus")
    tab_to(me.page, ".board-place")

    keys.press("p")
    expect(last).to_contain_text(
        "Your turn: play 4-2. Your checkers: 1 on point 5, 1 on point 2, 13 off the board."
    )
    expect(last).to_contain_text("14 on point 19, 1 off the board. Pips: 7 against 84.")
    keys.press("ArrowDown")
    expect(focused).to_have_accessible_name("Point 5: 1 of yours. Can move.")
    keys.press("ArrowRight")
    expect(focused).to_have_accessible_name("Point 4: empty.")
    keys.press("ArrowUp")
    keys.press("s")
    expect(last).to_have_text("The 2 plays first.")
    keys.press("4")
    expect(last).to_have_text("Moved from 5 to 1. Left to play: 2.")
    keys.press("u")
    expect(last).to_have_text("Undone. Left to play: 2, 4.")
    keys.press("ArrowUp")
    keys.press("Enter")
    keys.press("Enter")
    expect(last).to_contain_text("Moved from 3 off the board. The turn is complete.")


def test_doubling_and_taking_by_keyboard(stage, sit):
    match = stage(state())
    me, opponent = sit(match), sit(match, 1)
    tab_to(me.page, ".board-place")
    me.page.keyboard.press("d")

    for player, question in ((me, "Double the game's value to 2?"), (opponent, "Doubled to 2.")):
        expect(player.page.locator(":focus")).to_contain_text(question)
        player.page.keyboard.press("Tab")
        expect(player.page.locator("#offer-yes:focus")).to_be_enabled()
        player.page.keyboard.press("Enter")

    expect(me.announcements).to_contain_text("takes, and owns the cube at 2.")
    expect(me.announcements).to_contain_text("You rolled")
    expect(me.page.locator(":focus")).to_have_accessible_name(re.compile("Can move"))
