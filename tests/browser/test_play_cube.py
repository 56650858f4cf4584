"""The cube, resigning, and the ends of games."""

import re

from playwright.sync_api import expect

from games.rules.state import Cube
from tests.browser.board_driver import centre
from tests.browser.staging import state

pytest_plugins = ["tests.browser.staging"]

# Notes what is on the board, and tries to answer, in the very instant that the question appears.
WATCH_THE_OFFER = """() => new MutationObserver(() => {
  window.onPointFive ??= document.querySelectorAll('[data-seat="0"][data-place="5"]').length;
  document.getElementById("offer-yes").click();
  document.getElementById("offer-no").click();
}).observe(document.getElementById("offer"), { attributeFilter: ["hidden"] })"""


def test_mashing_roll_and_enter_as_a_double_arrives_decides_nothing(stage, sit):
    match = stage(state(dice=(3, 1)))
    me, opponent = sit(match, reduced_motion="no-preference"), sit(match, 1)
    me.page.evaluate(WATCH_THE_OFFER)
    me.tap(8, 6)
    roll, dice = centre(me.page.locator("#primary")), centre(me.board.locator(".die").first)

    def mash():
        for spot in (roll, dice):
            me.page.mouse.click(*spot)
            me.page.keyboard.press("Enter")
            me.page.keyboard.press("Space")

    mash()
    opponent.wait_until_asked()
    opponent.double()
    mash()
    expect(me.offer).to_be_visible()
    mash()
    expect(me.button("Take")).to_be_enabled()
    mash()

    assert me.page.evaluate("onPointFive") == 2, "my move is on the board before I am asked"
    me.page.reload()
    expect(me.offer).to_contain_text("Doubled to 2. Dropping costs 1 point.")
    expect(me.button("Take")).to_be_enabled()
    me.tap_piece("cube")
    expect(me.near.locator(".seat-cube")).to_have_text("Cube 2")


def test_the_cube_asks_before_doubling_and_says_why_it_cannot_be_turned(stage, sit):
    me = sit(stage(state()))
    me.tap_piece("cube")
    expect(me.offer).to_contain_text("Double the game's value to 2?")
    me.press("Cancel")
    me.press("Roll")
    me.wait_for_phase("move")
    me.tap_piece("cube")
    expect(me.announcements).to_contain_text(re.compile("only before you roll|not your turn"))


def test_crawford_is_shown_after_a_reload_and_nobody_can_double(stage, sit):
    match = stage(state(score=(3, 2)))
    me, opponent = sit(match), sit(match, 1)
    me.double()
    opponent.press("Drop")
    expect(me.announcements).to_contain_text("You win the game. single game × cube 1 = 1 point.")
    expect(me.announcements).to_contain_text("Game 2 is the Crawford game")

    for player in (me, opponent):
        player.page.reload()
        expect(player.page.locator("#crawford")).to_be_visible()
        player.tap_piece("cube")
        expect(player.announcements).to_contain_text("Nobody may double in the Crawford game.")
    expect(me.near.locator(".seat-points")).to_have_text("4")


def test_the_card_explains_a_gammon(stage, sit):
    me = sit(stage(state({1: 1}, {10: 15}, (2, 1), score=(1, 0), cube=Cube(2, 1))))
    expect(me.card).to_contain_text("You win the match")
    expect(me.card).to_contain_text("gammon × cube 2 = 4 points")
    expect(me.card).to_contain_text("the loser bore off no checker")
    with me.page.expect_download() as download:
        me.page.get_by_role("link", name="Download (.mat)").click()
    assert download.value.suggested_filename.endswith(".mat")


def test_resigning_a_game_is_an_offer_and_resigning_the_match_is_not(stage, sit):
    match = stage(state(dice=(3, 1)))
    me, opponent = sit(match), sit(match, 1)
    me.tap(8)
    me.resign("single game")
    expect(opponent.offer).to_contain_text("Resignation offered: single game, 1 point.")
    opponent.press("Play on")
    expect(me.note).to_contain_text("rejects the resignation")
    me.wait_until_asked()
    assert (me.checkers(0)[8], me.dice(".is-used")) == (3, [])

    opponent.resign()
    expect(me.card).to_contain_text("You win the match")
    expect(opponent.card).to_contain_text("You resigned the match.")
