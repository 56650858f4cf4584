"""Matches from their start, through the real board. The first is played to its last checker."""

import re

from playwright.sync_api import expect

from tests.browser.board_driver import OFF, for_turns, play, start_against_ai, start_between

PHONE = {"viewport": {"width": 360, "height": 640}}


def rolling(player, step):
    return step == "roll"


def test_a_match_against_the_ai_on_plain_http(new_page, site):
    page = new_page(base_url=site.url.replace("127.0.0.1", "club.test"), **PHONE)
    me = start_against_ai(page)
    assert page.evaluate("isSecureContext") is False
    expect(me.far).to_contain_text("Novice (AI)")

    play(me)

    expect(me.card).to_contain_text(re.compile("wins? the match"))
    assert 15 in (me.checkers(0).get(OFF), me.checkers(1).get(OFF))
    fingerprint = page.locator(".fingerprint code").inner_text()
    record = page.request.get(f"{site.url}/m/{me.match_id}/dice.json").json()
    assert record["server"]["commitment"].startswith(fingerprint)
    page.get_by_role("link", name="Verify the dice").click()
    expect(page.locator("main")).to_contain_text("Verified against your receipt")


def test_a_match_between_two_browsers_with_a_double_a_reload_and_a_lost_connection(new_page):
    players = start_between(new_page(**PHONE), new_page(**PHONE), length=3)
    doubler = play(*players, until=rolling)
    taker = players[doubler is players[0]]

    doubler.double()
    taker.press("Take")
    expect(taker.near.locator(".seat-cube")).to_have_text("Cube 2")
    expect(doubler.far.locator(".seat-cube")).to_have_text("Cube 2")

    doubler.wait_until_asked()
    doubler.page.reload()
    expect(doubler.far.locator(".seat-cube")).to_have_text("Cube 2")

    # The redouble is made offline, and is sent when the connection returns.
    assert play(*players, until=rolling) is taker
    taker.page.context.set_offline(True)
    expect(taker.page.locator("#link")).to_contain_text("You are offline")
    taker.double()
    taker.page.context.set_offline(False)
    doubler.press("Take")
    expect(doubler.near.locator(".seat-cube")).to_have_text("Cube 4")
    expect(taker.page.locator("#link")).to_be_empty()

    winner, loser = taker, doubler
    play(*players, until=for_turns(2))
    loser.resign()

    expect(winner.card).to_contain_text("You win the match")
    expect(loser.card).to_contain_text("wins the match")
    assert winner.checkers(0) == loser.checkers(0)

    finished = winner.page.url
    loser.press("Rematch")
    expect(winner.card).to_contain_text("wants a rematch")
    winner.press("Rematch")
    for player in players:
        expect(player.page).not_to_have_url(finished)
        player.wait_for_phase("move")
    assert winner.match_id == loser.match_id


def test_a_match_waits_for_both_pages_and_can_be_cancelled(new_page):
    away = new_page()
    away.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
    me, friend = start_between(new_page(), away)
    expect(me.card).to_contain_text("The match starts as soon as both players have this page open")
    expect(me.page.locator(".fingerprint code")).to_have_text(re.compile("^[0-9a-f]{12}$"))

    me.press("Cancel the match")

    for player in (me, friend):
        expect(player.card).to_contain_text("Match cancelled")
