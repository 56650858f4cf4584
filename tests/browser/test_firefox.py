"""Playing in the real Firefox ESR, against a friend in Chromium."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.board_driver import for_turns, play, start_between
from tests.browser.firefox import open_firefox, wait_for
from tests.server import Site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its own, since a test stops it."""
    with Site(tmp_path_factory.mktemp("firefox")) as running:
        yield running


@pytest.fixture
def firefox(site, tmp_path):
    with open_firefox(tmp_path, site.url) as tab:
        yield tab


def test_a_sealed_match_is_played_and_verified(firefox, new_page):
    me, friend = start_between(firefox, new_page(), sealed="on")

    play(me, friend, until=for_turns(8))
    friend.resign()

    expect(friend.card).to_contain_text("the match")
    wait_for(lambda: "the match" in me.card.inner_text())
    firefox.locator("#card [href='verify/']").click()
    verdict = firefox.locator("#verdict.good").inner_text()
    assert "Verified against your receipt" in verdict
    assert "could know a roll before you released it" in verdict


@contextmanager
def outage(site):
    """Stops the site, answers on its port as a proxy would, and lists what Firefox asks for."""
    paths = []

    class BadGateway(BaseHTTPRequestHandler):
        def do_GET(self):
            if "Firefox/" in self.headers["User-Agent"]:
                paths.append(self.path)
            self.send_error(502)

    site.kill()
    with ThreadingHTTPServer(("127.0.0.1", site.port), BadGateway) as proxy:
        Thread(target=proxy.serve_forever).start()
        try:
            yield paths
        finally:
            proxy.shutdown()
    site.start()


def test_no_handshake_is_tried_while_the_site_is_down(site, firefox, new_page):
    """Each one that failed would make Firefox wait longer before the next."""
    me, friend = start_between(firefox, new_page())
    play(me, friend, until=lambda player, step: player is me and step == "confirm")

    with outage(site) as paths:
        wait_for(lambda: "Reconnecting" in firefox.locator("#link").inner_text())
        firefox.locator("#primary").click()
        wait_for(lambda: len(paths) >= 4)

    assert [path for path in paths if path.startswith("/ws/")] == []
    assert "/ping" in paths
    assert play(me, friend, until=lambda player, step: player is friend) is friend
