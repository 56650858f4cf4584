"""Playing in the real Firefox ESR, against a friend in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.board_driver import OFF, play, start_between
from tests.browser.firefox import open_firefox, wait_for


@pytest.fixture
def firefox(site, tmp_path):
    with open_firefox(tmp_path, site.url) as tab:
        yield tab


def test_a_whole_match_is_played_and_verified(firefox, new_page):
    me, friend = start_between(firefox, new_page())

    play(me, friend)

    expect(friend.card).to_contain_text("the match")
    assert 15 in (friend.checkers(0).get(OFF), friend.checkers(1).get(OFF))
    wait_for(lambda: "the match" in me.card.inner_text())
    firefox.locator("#card [href='verify/']").click()
    assert "Verified against your receipt" in firefox.locator("#verdict.good").inner_text()
