"""Around the board: connections, clocks, spectators, chat and the page's fit."""

import re

from playwright.sync_api import expect

from tests.browser.board_driver import for_turns, play
from tests.browser.staging import state

pytest_plugins = ["tests.browser.staging"]


def test_board_dice_cube_and_clocks_are_right_on_returning_from_offline(stage, sit):
    match = stage(state(), time_control="relaxed")
    opponent, me, spectator = sit(match), sit(match, 1), sit(match, None)
    opponent.double()
    me.press("Take")
    opponent.wait_until_asked()
    me.page.context.set_offline(True)
    expect(opponent.far.get_by_role("img", name="Disconnected")).to_be_visible()
    while opponent.wanted()["step"] == "move":
        opponent.page.mouse.click(*opponent.wanted()["at"])
    opponent.press("Confirm")
    expect(opponent.status).to_contain_text("is to roll")
    expect(opponent.note).to_contain_text("is disconnected")

    me.page.context.set_offline(False)

    expect(me.status).to_have_text("Your turn: roll or double.")
    assert me.checkers(0) == opponent.checkers(0) != me.checkers(1)
    assert me.dice() == [0, 0]
    expect(me.near.locator(".seat-cube")).to_have_text("Cube 2")
    expect(me.near.locator(".seat-clock")).to_have_class(re.compile("is-running"))
    expect(me.far.locator(".seat-reserve")).to_have_text(
        opponent.near.locator(".seat-reserve").inner_text()
    )
    expect(opponent.note).not_to_contain_text("is disconnected")
    expect(opponent.far.get_by_role("img", name="Disconnected")).to_be_hidden()

    expect(spectator.status).to_contain_text("is to roll")
    assert spectator.checkers(0) == me.checkers(0)
    expect(
        spectator.page.locator("#actions, #chat, #open-resign").locator("visible=true")
    ).to_have_count(0)


def test_a_move_made_in_one_tab_replaces_the_steps_begun_in_another(stage, sit):
    match = stage(state(dice=(3, 1)))
    first, second = sit(match), sit(match)
    second.tap(24)
    first.tap(8, 6)
    first.press("Confirm")
    expect(second.status).to_contain_text("is to roll")
    assert second.checkers(0) == first.checkers(0)


def test_a_hidden_tab_catches_up_without_pauses(stage, sit):
    match = stage(state(dice=(3, 1)))
    opponent, me = sit(match), sit(match, 1, reduced_motion="no-preference")
    me.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    me.page.evaluate("window.setTimeout = () => 0")
    opponent.tap(8, 6)
    opponent.press("Confirm")
    me.wait_until_asked()
    assert me.checkers(0)[5] == 2
    expect(me.board.locator(".board-arrival")).to_have_count(2)


def test_chat_stays_text_and_can_be_muted(stage, sit):
    match = stage(state())
    me, opponent = sit(match), sit(match, 1)

    def say(player, text):
        player.page.get_by_label("Your message").fill(text)
        player.press("Send")
        expect(player.page.locator("#chat-lines")).to_contain_text(text)

    say(opponent, "<b>good luck</b>")
    lines = me.page.locator("#chat-lines")
    expect(lines).to_contain_text("<b>good luck</b>")
    me.page.get_by_label("Mute").check()
    say(opponent, "hurry up")
    me.page.reload()
    say(me, "quiet now")
    expect(lines.locator("p")).to_have_count(1)


def test_the_win_can_be_claimed_from_an_opponent_long_gone(stage, sit):
    me = sit(stage(state(turn=1), idle_minutes=11))
    me.press("Claim the win")
    expect(me.card).to_contain_text("was away for too long")


SPILLS = """() => [...document.querySelectorAll("#match :is(h1, p, .button, .badge, .board)")]
  .filter((part) => part.checkVisibility() && part.id !== "read-position")
  .filter((part) => {
    const box = part.getBoundingClientRect();
    const outside = box.right > innerWidth || box.bottom > innerHeight || box.top < 0;
    return outside || part.scrollWidth > part.clientWidth + 1;
  })
  .map((part) => part.textContent)"""


def test_the_page_fits_every_screen_and_the_board_takes_most_of_it(stage, sit):
    crowded = state(dice=(6, 6), length=25, score=(24, 10), crawford=True)
    me = sit(stage(crowded, time_control="relaxed"), locale="eu")
    me.tap(1)
    for width, height in ((360, 640), (844, 390), (1440, 900)):
        me.page.set_viewport_size({"width": width, "height": height})
        me.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert me.page.evaluate(SPILLS) == []
        frame = me.board.locator(".board-frame").bounding_box()
        assert frame["width"] * frame["height"] > 0.55 * width * height
        assert me.place(1).bounding_box()["width"] >= 24


def test_a_wide_screen_lists_the_moves_also_from_before_it_was_opened(stage, sit):
    match = stage(state(dice=(3, 1)))
    me, opponent = sit(match), sit(match, 1, viewport={"width": 360, "height": 640})
    me.tap(8, 6)
    me.press("Confirm")
    # Enough events that a snapshot no longer reaches back to the first play.
    play(me, opponent, until=for_turns(7))
    listed = me.page.locator("#moves tbody")
    expect(listed).to_contain_text("31: 8/5 6/5")
    expect(opponent.page.locator("#moves")).to_be_hidden()

    opponent.page.set_viewport_size({"width": 1280, "height": 800})
    expect(opponent.page.locator("#moves tbody")).to_have_text(listed.text_content())


def test_a_theme_changes_the_board_at_once_and_on_other_pages(stage, sit):
    me = sit(stage(state()))
    me.press("Settings and help")
    with me.page.expect_response("**/accounts/preferences/"):
        me.page.get_by_label("High contrast").check()
    expect(me.board.locator(".board-frame")).to_have_css("fill", "rgb(0, 0, 0)")

    me.page.goto("/accounts/preferences/")
    expect(me.page.get_by_label("High contrast")).to_be_checked()
    me.page.get_by_label("Walnut").check()
    me.press("Save my preferences")
    expect(me.page.locator("html")).to_have_attribute("data-board", "walnut")
