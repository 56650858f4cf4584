"""The bell, the banner, the title and pushes, in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.board_driver import start_against_ai, start_between
from tests.browser.test_lobby import SET_HIDDEN
from tests.client import PATIENCE, Visitor
from tests.notices.push_service import push_service
from tests.programs import require
from tests.server import Site

CHALLENGE = re.compile("challenges you to a match to 3 points")
# Chromium would ask its maker's service for a subscription, so the stand-in's takes its place.
SUBSCRIBE_TO = """(({ endpoint, ...keys }) => {
  const made = {
    endpoint,
    toJSON: () => ({ endpoint, keys }),
    unsubscribe: async () => localStorage.removeItem("subscribed"),
  };
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribed = applicationServerKey;
    return made;
  };
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? made : null);
})(%s)"""
ON_SCREEN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ body }) => body)"""


@pytest.fixture(scope="module")
def chromium():
    """The whole browser, because the headless shell refuses all notifications."""
    return require("chromium")


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with push_service(tmp_path_factory.mktemp("push")) as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory, service):
    with Site(tmp_path_factory.mktemp("notices"), **service.environment) as running:
        yield running


def name_at(board):
    name = board.near.locator(".seat-name")
    expect(name).not_to_be_empty()
    return name.inner_text()


def challenge(site, name):
    """Returns a function that withdraws it."""
    rival = Visitor(site.url)
    url = rival.post("/play/challenge/", opponent=name, length=3, clock="")
    return lambda: rival.post(f"{url}dismiss/")


def sockets_of(page):
    opened = []
    page.on("websocket", lambda socket: opened.append(re.search(r"/ws/(\w+)", socket.url)[1]))
    return opened


def test_any_page_shows_a_challenge_for_as_long_as_it_stands(new_page, site):
    page = new_page()
    sockets = sockets_of(page)
    page.goto("/ratings/", wait_until="networkidle")
    name = name_at(start_against_ai(page))
    assert sockets == ["m"]
    page.goto("/ratings/")
    title, listing = page.title(), page.context.new_page()
    listing.goto("/notices/")

    withdraw = challenge(site, name)
    expect(page.locator("#banner a")).to_have_text(CHALLENGE)
    expect(page.get_by_role("link", name="Notices 1")).to_be_visible()
    expect(page).to_have_title(f"(1) {title}")
    expect(listing.locator("#notice-list a")).to_have_text(CHALLENGE)

    withdraw()
    expect(page).to_have_title(title)
    assert page.locator("#banner").inner_html() == ""
    expect(listing.locator("#no-notices")).to_be_visible()


def test_a_page_catches_up_after_a_restart(new_page, site):
    page = new_page()
    name = name_at(start_against_ai(page))
    withdraw = challenge(site, name)
    page.goto("/ratings/")
    expect(page).to_have_title(re.compile(r"^\(1\)"))
    site.kill()
    site.start()
    withdraw()
    for _ in range(2):
        challenge(site, name)
    expect(page).to_have_title(re.compile(r"^\(2\)"))


def test_a_timed_match_counts_a_notice_and_keeps_its_banner_for_the_end(new_page, site):
    page = new_page(viewport={"width": 320, "height": 568})
    me, rival = start_between(page, new_page(), clock="relaxed")
    me.wait_for_phase("move")
    challenge(site, name_at(me))
    expect(page.locator(".bell-count")).to_have_text("1")
    assert page.title().startswith("(1) ")
    assert page.locator("#banner").inner_html() == ""
    rival.resign()
    expect(page.locator("#banner a")).to_have_text(CHALLENGE)
    # The result was read on the board.
    page.goto("/ratings/")
    expect(page.locator(".bell-count")).to_have_text("1")


def test_pushes_are_offered_while_waiting_and_reach_only_a_player_who_is_away(
    new_page, site, service
):
    page, device = new_page(permissions=["notifications"]), service.new_device()
    page.add_init_script(SUBSCRIBE_TO % json.dumps(device.fields))
    name = name_at(start_against_ai(page))
    page.goto("/play/friend/", wait_until="networkidle")
    assert page.locator("#banner").inner_html() == ""
    page.get_by_role("button", name="Create the link").click()
    page.get_by_role("button", name="Notify me").click()
    expect(page.locator("#banner")).to_be_empty()

    page.goto("/notices/settings/")
    expect(page.locator("#push-state")).to_contain_text("Notifications are on")
    challenge(site, name)
    expect(page.locator("#banner a")).to_have_text(CHALLENGE)
    seen = page.locator("#banner a").get_attribute("href")
    page.evaluate(SET_HIDDEN, True)
    withdraw = challenge(site, name)
    push = device.pushes.get(timeout=PATIENCE)
    assert push.message["url"] != seen
    assert push.signer == page.evaluate("localStorage.subscribed")

    hand_to_the_worker(page, site, push.message)
    until_on_screen(page, [push.message["text"]])
    withdraw()
    until_on_screen(page, [])

    page.get_by_role("button", name="Turn them off").click()
    expect(page.locator("#push-state")).to_have_text("Notifications are off.")


def test_plain_http_explains_itself_and_still_has_the_bell(new_page, site):
    page = new_page(base_url=f"http://club.test:{site.port}")
    name = name_at(start_against_ai(page))
    page.goto("/notices/settings/")
    expect(page.locator("#push-state")).to_contain_text("only over HTTPS")
    challenge(site, name)
    expect(page.locator("#banner a")).to_have_text(CHALLENGE)


def hand_to_the_worker(page, site, message):
    """What the browser does with a push once it has decrypted it."""
    session, found = page.context.new_cdp_session(page), []
    session.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
    )
    session.send("ServiceWorker.enable")
    while not found:
        page.wait_for_timeout(50)
    details = {"registrationId": found[0]["registrationId"], "data": json.dumps(message)}
    session.send("ServiceWorker.deliverPushMessage", {"origin": site.url, **details})


def until_on_screen(page, texts):
    for _ in range(PATIENCE * 5):
        # Asked after a pause, since Chromium forgets a notification that is still being shown.
        page.wait_for_timeout(200)
        if page.evaluate(ON_SCREEN) == texts:
            return
    raise AssertionError(page.evaluate(ON_SCREEN))
