"""The cards over a match fit every screen, in the language with the longest words."""

import pytest
from playwright.sync_api import expect

from games.rules.state import Cube
from tests.browser.staging import state
from tests.browser.test_every_page import LAYOUT_FAULTS, SCREENS, resize
from tests.site_wide.world import NAMES

pytest_plugins = ["tests.browser.staging"]


def expect_fit(page):
    faults = []
    for width, height in SCREENS:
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
    expect(me.page.locator(".coach .primary")).to_be_visible()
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
    expect_fit(loser.page)
