"""Impatient people on a bad network: 600 ms of latency, drops, and every button pressed twice."""

import itertools
import json
import re
import time

import pytest
from playwright.sync_api import expect

from games.fairness.verify import verify_record
from tests.browser.board_driver import MatchDriver, centre
from tests.browser.conftest import PATIENCE_MS
from tests.browser.slow_link import SlowLink

PHONE = {"viewport": {"width": 360, "height": 640}}
BETWEEN_TAPS = 0.12


@pytest.fixture
def link(site):
    with SlowLink(site) as slow:
        yield slow


def tap_twice(page, spot):
    page.mouse.click(*spot)
    time.sleep(BETWEEN_TAPS)
    page.mouse.click(*spot)


def press_twice(page, name):
    button = page.get_by_role("button", name=re.compile(f"^{name}")).first
    button.scroll_into_view_if_needed()
    expect(button).to_be_enabled()
    tap_twice(page, centre(button))


def say(player, text):
    player.page.locator("#open-chat").click()
    player.page.locator("#chat-text").fill(text)
    press_twice(player.page, "Send")
    player.page.keyboard.press("Escape")


def play_through_mishaps(players, link):
    """Each doubles once, so that one game decides a match to 3. Returns the mishaps met."""

    def lose_the_action(player):
        link.drop(seconds=1)

    def lose_its_answer(player):
        link.loses_answers = True
        time.sleep(0.6)
        link.drop()

    def lose_it_and_reload(player):
        link.drop()
        player.page.reload()
        player.page.wait_for_selector("#match[data-phase]")

    mishaps, met = itertools.cycle([lose_the_action, lose_its_answer, lose_it_and_reload]), set()
    presses, playing = 0, list(players)
    deadline = time.monotonic() + PATIENCE_MS / 1000
    for player in itertools.cycle(players):
        if not playing:
            return met
        assert time.monotonic() < deadline, [each.status.inner_text() for each in players]
        if player not in playing or not (wanted := player.wanted()):
            time.sleep(0.02)
            continue
        if wanted["step"] == "over":
            playing.remove(player)
        elif wanted["step"] == "move":
            player.page.mouse.click(*wanted["at"])
        elif wanted["step"] == "roll":
            press_twice(player.page, "Double")
            expect(player.offer).to_be_visible()
        else:
            tap_twice(player.page, wanted["at"])
            presses += 1
            if presses % 7 == 2:
                met.add(mishap := next(mishaps))
                mishap(player)
        deadline = time.monotonic() + PATIENCE_MS / 1000
    return met


def test_a_whole_match_from_the_invitation_to_the_rematch_and_an_account(new_page, link, site):
    host, friend = (new_page(base_url=link.url, **PHONE) for _ in range(2))
    host.goto("/play/friend/")
    host.get_by_label("Points to win").select_option("3")
    host.get_by_text("Relaxed").click()
    press_twice(host, "Create the link")
    friend.goto(host.locator("#link").input_value())
    press_twice(friend, "Accept and play")
    players = [MatchDriver(host), MatchDriver(friend)]
    for player in players:
        expect(player.page.locator("#open-resign")).to_be_visible()
    match_id = players[0].match_id

    say(players[1], "Zorte on!")
    link.drop()
    assert len(play_through_mishaps(players, link)) == 3
    assert sorted(each.card.locator("h2").inner_text()[:7] == "You win" for each in players) == [
        0,
        1,
    ]
    expect(host.locator("#chat-lines p")).to_have_text([re.compile("Zorte on!")])

    for player in players:
        press_twice(player.page, "Rematch")
    for player in players:
        player.page.wait_for_url(lambda url: match_id not in url)
    assert players[0].match_id == players[1].match_id

    friend.goto("/accounts/signup/")
    friend.get_by_label("Player name").fill("Slow O’Neil")
    friend.get_by_label("Password").fill("zuhaitz-berde-7")
    press_twice(friend, "Create my account")
    friend.wait_for_url(f"{link.url}/")
    mine = friend.request.get(f"{link.url}/accounts/data.json").json()
    theirs = host.request.get(f"{link.url}/accounts/data.json").json()
    assert (mine["player"]["name"], len(mine["matches"])) == ("Slow O'Neil", 2)
    assert (len(theirs["challenges"]), len(theirs["matches"])) == (1, 2)
    assert verify_record(json.loads(host.request.get(f"{site.url}/m/{match_id}/dice.json").text()))


def test_going_back_and_pressing_again_starts_another_match(new_page):
    page, matches = new_page(), set()
    page.goto("/")
    for _ in range(2):
        page.get_by_role("button", name=re.compile("^Play the AI")).click()
        page.wait_for_url("**/m/*/")
        matches.add(page.url)
        page.go_back()
    assert len(matches) == 2
