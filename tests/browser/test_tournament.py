"""A club night on phones: one player is at home, one has no phone, and the director plays too."""

import re
import time

from playwright.sync_api import expect

from tests.browser.board_driver import MatchDriver, play

PHONE = {"viewport": {"width": 360, "height": 640}}
# The page ignores a tap on what has only just appeared.
SETTLE_MS = 450


def press(page, name, role="button"):
    control = page.get_by_role(role, name=name, exact=True)
    expect(control).to_be_visible()
    page.wait_for_timeout(SETTLE_MS)
    control.click()


def unfold(page, summary):
    control = page.locator("summary", has_text=summary)
    expect(control).to_be_visible()
    page.wait_for_timeout(SETTLE_MS)
    control.click()


def open_the_event(director, name="Nekane", without_phones="Joxe"):
    director.goto("/accounts/signup/?next=/clubs/")
    director.locator("[name=username]").fill(name)
    director.locator("[name=password1]").fill("zuhaitz-berde-7")
    director.locator("[name=password1]").press("Enter")
    press(director, "New tournament", "link")
    director.get_by_role("radio", name="Knockout").check()
    director.get_by_role("radio", name="Mixed").check()
    director.get_by_label("Points to win", exact=True).select_option("1")
    director.get_by_label("Players expected").fill("4")
    expect(director.locator("#estimate")).to_contain_text("2 rounds, about 30 min")
    press(director, "Create the tournament")
    press(director, "I am playing too")
    director.get_by_label("One name on each line").fill(without_phones)
    press(director, "Add these names")
    return director.get_by_label("Invitation link").input_value()


def enter(page, link, name, where):
    page.goto(link)
    page.get_by_label("Your name").first.fill(name)
    page.get_by_role("radio", name=where).check()
    press(page, "Enter the tournament")
    expect(page.locator("#own")).to_contain_text(f"You are in, {name}")


def report_a_win(page, name):
    unfold(page, "Report the score")
    page.get_by_role("group", name=f"{name} won", exact=True).get_by_role("radio").check()
    press(page, "Send the score")


def test_a_mixed_event_reaches_its_podium(new_page):
    nekane, ane, unai, wall = *(new_page(**PHONE) for _ in range(3)), new_page()
    link = open_the_event(nekane)
    wall.goto(f"{link}screen/")
    enter(ane, link, "Ane", "I am in the room")
    enter(unai, link, "Unai", "I play online")
    expect(wall.locator("#screen")).to_contain_text("4 players")
    expect(nekane.locator("#matters")).to_contain_text("4 players")
    press(nekane, "Start the tournament")

    unfold(nekane, "Pair by hand")
    nekane.get_by_label("Player 1").select_option(label="Ane")
    nekane.get_by_label("Player 2").select_option(label="Unai")
    press(nekane, "Pair them")
    expect(nekane.locator("#own h2")).to_have_text("Joxe")
    report_a_win(nekane, "Nekane")
    expect(nekane.locator("#own")).to_contain_text("You play the winner of this match")

    for page, opponent in ((ane, "Unai"), (unai, "Ane")):
        expect(page.locator("#own h2")).to_have_text(opponent)
        press(page, "Go to the board", "link")
    boards = MatchDriver(ane), MatchDriver(unai)
    for board in boards:
        board.wait_for_phase("move")
    play(*boards, until=lambda player, step: step == "confirm")
    boards[1].resign()
    for page in (ane, unai):
        press(page, "Back to the tournament", "link")
    expect(unai.locator("#own")).to_contain_text("You have no more matches to play")

    expect(ane.locator("#own .step-head")).to_contain_text(re.compile(r"Table\s*1.*Nekane", re.S))
    report_a_win(ane, "Ane")
    press(nekane, "It is right")

    expect(ane.locator("#own")).to_contain_text("First place")
    for page in (nekane, ane, unai, wall):
        expect(page.locator(".podium .step-1")).to_contain_text("Ane")
        expect(page.locator(".podium .step-2")).to_contain_text("Nekane")
    unai.goto(f"{link}?round=1#matches")
    press(unai, "Verify", "link")
    expect(unai).to_have_url(re.compile(r"/m/\w+/verify/"))


def test_a_screen_reader_hears_the_next_step_and_keeps_its_place(new_page):
    director, ane = new_page(), new_page()
    # Four players, so that Ane cannot draw a bye, whose notice her open page reads at once.
    link = open_the_event(director, "Miren", "Joxe\nKepa")
    ane.clock.install()
    enter(ane, link, "Ane", "I am in the room")
    expect(ane.locator("#own")).to_be_focused()
    region = ane.locator("#own[aria-live]").element_handle()
    leave = ane.locator("summary", has_text="Leave the tournament")
    leave.focus()
    # A screen reader keeps its keys to itself, so the page seems idle.
    ane.clock.set_system_time(time.time() + 600)
    expect(director.locator("#matters")).to_contain_text("4 players")
    press(director, "Start the tournament")

    expect(ane.locator("#own")).not_to_contain_text("You are in")
    assert region.evaluate("region => region.isConnected")
    expect(leave).to_be_focused()
    expect(ane.locator("#banner a")).to_be_visible()
    ane.get_by_role("button", name="Close this notice").press("Enter")
    expect(leave).to_be_focused()
    bracket = ane.get_by_role("group", name="Bracket").aria_snapshot()
    assert re.search(r"listitem: Table 1 \w+ against \w+", bracket)
    assert "Not known yet" in bracket


def test_the_desk_ignores_a_tap_only_where_something_may_have_moved(new_page):
    director = new_page(**PHONE)
    open_the_event(director, "Leire", "Joxe\nKepa\nLur")
    press(director, "Start the tournament")
    other_table = director.locator("#awaiting a.pairing", has_not_text="Leire")
    pairing = other_table.get_attribute("href").split("/")[-2]
    director.wait_for_timeout(SETTLE_MS)
    # From here on, whatever changes has only just changed.
    director.clock.set_fixed_time(director.evaluate("Date.now()") / 1000)
    token = director.locator("#act [name=csrfmiddlewaretoken]").input_value()
    desk = director.url
    director.request.post(desk, form={"do": f"mark {pairing} 1", "csrfmiddlewaretoken": token})
    expect(other_table.locator(".foot")).to_be_visible()

    other_table.click()
    director.locator("summary", has_text="Report the score").click()
    expect(director.get_by_role("button", name="Send the score")).to_be_visible(timeout=5000)
    assert director.url == desk


def tab_to(page, name):
    """Tab onwards from wherever the focus was left, as far as the control that reads so."""
    control = page.locator(":focus")
    for _ in range(40):
        page.keyboard.press("Tab")
        if control.count() and re.search(name, control.aria_snapshot()):
            return
    raise AssertionError(f"Tab does not reach {name}")


def by_keys(page, *names, hears=None):
    for name in names:
        tab_to(page, name)
        page.keyboard.press("Enter")
    if hears:
        expect(page.locator(":focus")).to_contain_text(hears)


def test_a_director_runs_the_desk_by_keyboard_and_hears_each_outcome(new_page):
    director = new_page()
    open_the_event(director, "Olatz", "Joxe")
    expect(director.locator(":focus")).to_have_text("The names have been added.")
    tab_to(director, "One name on each line")
    director.keyboard.type("joxe")
    by_keys(director, "Add these names", hears="already on the list")
    by_keys(director, "Start the tournament", hears="The tournament started.")
    expect(director.locator("#awaiting a.pairing")).to_be_visible()
    by_keys(director, "Settings, pause and end", "Pause", hears="The tournament was paused.")
    by_keys(director, "Resume", hears="The tournament was resumed.")
    by_keys(director, "link .*Joxe")
    expect(director.locator("#ruling")).to_be_visible()
    tab_to(director, "radio")
    director.keyboard.press("Space")
    by_keys(director, "Save the result", hears="The result has been saved.")
    expect(director.locator(".podium")).to_contain_text("Joxe")
