"""The board of a match by days, whose players come one at a time."""

import re

from playwright.sync_api import expect

from tests.browser.board_driver import MatchDriver, play

PHONE = {"viewport": {"width": 360, "height": 640}}


def link_from(page):
    page.goto("/play/friend/")
    page.get_by_role("radio", name=re.compile("^Daily")).check()
    page.get_by_role("button", name="Create the link").click()
    return page.locator("#link").input_value()


def begun_by(page, friend):
    """The address of a match by days that both have opened once, the friend first."""
    link = link_from(page)
    page.goto("about:blank")
    friend.goto(link)
    friend.get_by_role("button", name="Accept and play").click()
    expect(friend.locator("#card")).to_contain_text("You can leave")
    address = friend.url
    friend.goto("about:blank")
    page.goto(address)
    expect(page.locator("#card")).to_contain_text("You can leave")
    page.goto("about:blank")
    return address


def test_a_turn_ends_with_a_way_on_and_the_opponent_is_shown_what_happened(new_page):
    ada, bo = new_page(**PHONE), new_page(**PHONE)
    address = begun_by(ada, bo)
    bo.goto(address)
    MatchDriver(bo).wait_for_phase("move")
    expect(bo.locator("#near .seat-reserve")).to_have_text(re.compile("^[45] d$"))
    mover, waiter = (bo, ada) if bo.title().startswith("Your turn") else (ada, bo)
    waiter.goto("about:blank")
    mover.goto(address)

    play(MatchDriver(mover), until=lambda player, step: step == "confirm")
    MatchDriver(mover).press("Confirm")
    expect(MatchDriver(mover).announcements).to_contain_text("The move is confirmed.")
    played = MatchDriver(mover).checkers(0), MatchDriver(mover).checkers(1)
    mover.get_by_role("link", name="Next match").click()
    expect(mover.locator(".messages")).to_contain_text("No other match is waiting")
    expect(mover.locator(".messages")).to_be_focused()

    waiter.goto("/play/next/")
    board = MatchDriver(waiter)
    board.wait_until_asked()
    expect(board.announcements).to_contain_text(" played from ")
    assert (board.checkers(0), board.checkers(1)) == played


def test_a_player_who_comes_back_on_another_device_can_start_again(new_page):
    ada, bo = new_page(), new_page()
    address = begun_by(ada, bo)
    phone = new_page(storage_state={"cookies": bo.context.cookies(), "origins": []}, **PHONE)
    phone.goto(address)
    expect(phone.locator("#card")).to_contain_text("You began on another device")
    MatchDriver(phone).press("Start again on this device")
    expect(phone).not_to_have_url(address)
    expect(phone.locator("#card")).to_contain_text("You can leave")

    ada.goto(address)
    ada.get_by_role("link", name="Go to the new match").click()
    MatchDriver(phone).wait_for_phase("move")


def test_home_shows_a_match_as_soon_as_it_needs_its_player(new_page):
    ada, bo = new_page(**PHONE), new_page(**PHONE)
    # Only a notice can then bring the page up to date.
    ada.add_init_script("window.setInterval = () => 0")
    link = link_from(ada)
    ada.goto("/")
    expect(ada.locator("#own")).to_contain_text("No answer yet")
    bo.goto(link)
    bo.get_by_role("button", name="Accept and play").click()
    expect(ada.locator("#in-progress")).to_contain_text("Your turn")
    expect(ada.locator("#own")).not_to_contain_text("No answer yet")
