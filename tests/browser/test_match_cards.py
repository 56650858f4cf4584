"""The cards over a match fit every screen, in the language with the longest words."""

import pytest
from playwright.sync_api import expect

from games.rules.state import Cube
from tests.browser.staging import state
from tests.browser.test_every_page import LAYOUT_FAULTS, SCREENS, resize
from tests.site_wide.world import NAMES

pytest_plugins = ["tests.browser.staging"]


def expect_fit(page, screens=SCREENS):
    faults = []
    for width, height in screens:
        resize(page, width, height)
        faults += [f"{width}×{height}: {fault}" for fault in page.evaluate(LAYOUT_FAULTS)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("dice", [(3, 1), None], ids=["play", "cube"])
def test_a_hint(stage, sit, dice):
    me = sit(stage(state(dice=dice), level=1, coached=True), locale="eu")
    me.wait_until_asked()
    me.page.locator("#hint").click()
    expect(me.page.locator(".coach strong").first).to_be_visible()
    expect_fit(me.page)


def test_a_warning(stage, sit):
    me = sit(stage(state(dice=(3, 1)), level=1, coached=True), locale="eu", color_scheme="dark")
    me.wait_until_asked()
    me.tap(6, 6)
    me.page.locator("#primary").click()
    expect(me.page.locator(".coach:not(#guide) .primary")).to_be_visible()
    expect_fit(me.page)


def test_the_wordiest_ending(site, stage, sit):
    backgammon = state({1: 1}, {24: 15}, (2, 1), length=25, score=(24, 10), cube=Cube(16, 0))
    match = stage(backgammon, time_control="relaxed")
    site.run(f"""
        from games.models import Seat
        for seat, name in zip(Seat.objects.filter(match={match["id"]!r}), {NAMES}):
            seat.name = name
            seat.save()
    """)
    winner, loser = sit(match, locale="eu"), sit(match, 1, locale="eu")
    loser.wait_for_phase("match_over")
    winner.page.locator("#rematch").click()
    expect(loser.page.locator("#card-extra")).not_to_be_empty()
    expect(loser.page.locator(".card-figures")).to_be_visible()
    expect_fit(loser.page, [*SCREENS, (568, 320), (667, 375), (1024, 620)])


def test_the_final_card_opens_the_costliest_mistake(stage, sit):
    me = sit(stage(state(dice=(3, 1))))
    me.tap(6, 6)
    me.press("Confirm")
    expect(me.status).to_contain_text("is to roll")
    me.resign()
    mistake = me.page.get_by_role("link", name="Your costliest mistake")
    expect(mistake.locator(".board-arrow")).to_have_count(2)
    expect_fit(me.page, [(320, 568), (568, 320)])
    mistake.click()
    expect(me.page.locator(".verdict.is-blunder")).to_contain_text("6/5 6/3")
