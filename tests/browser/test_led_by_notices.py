"""Two people who are never connected together play a whole match by days."""

import re
import sqlite3
from contextlib import closing, contextmanager
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.board_driver import MatchDriver
from tests.production.smtp import mail_server
from tests.server import Site

ADDRESS = "ane@club.test"
RESTART_AT_VISIT = 4


@pytest.fixture(scope="module")
def mailbox(tmp_path_factory):
    with mail_server(tmp_path_factory.mktemp("mail")) as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory, mailbox):
    settings = mailbox.environment | {"ALLOWED_HOSTS": "127.0.0.1", "TAVLINO_MAIL_DELAY": "1"}
    with Site(tmp_path_factory.mktemp("by-days"), **settings) as running:
        yield running


class Person:
    """Their browser has a page of the site open only during a visit."""

    present = None

    def __init__(self, page):
        self.page = page

    @contextmanager
    def visiting(self, address):
        assert Person.present is None
        Person.present = self
        self.page.goto(address)
        yield self.page
        self.page.goto("about:blank")
        Person.present = None


def an_hour_passes(site):
    """For the limit of one mail an hour."""
    with (
        closing(sqlite3.connect(site.folder / "tavlino.sqlite3", timeout=20)) as database,
        database,
    ):
        database.execute("UPDATE notices_recipient SET mailed_at = datetime(mailed_at, '-1 hour')")


def do_what_is_asked(page):
    """Play until the page says that it is time to leave, and return whether the match is over."""
    board = MatchDriver(page)
    waiting = page.locator("#card[data-kind=waiting] h2", has_text=re.compile("Waiting|Esperando"))
    for _ in range(3000):
        wanted = board.wanted()
        if wanted and wanted["step"] == "over":
            return True
        if wanted:
            page.mouse.click(*wanted["at"])
        elif is_done(page, waiting):
            return False
        page.wait_for_timeout(20)
    raise AssertionError(board.status.inner_text())


def is_done(page, waiting):
    if page.locator("#match").get_attribute("data-seq") in (None, "0"):
        return waiting.is_visible()
    return page.locator("#onward").is_visible()


def test_they_are_led_by_mail_and_by_the_bell_across_a_restart(new_page, site, mailbox):
    ane, jon = Person(new_page(locale="es")), Person(new_page())
    with ane.visiting("/accounts/signup/") as page:
        for field, value in {"username": "Ane", "email": ADDRESS, "password1": "zuhaitz-7"}.items():
            page.locator(f"[name={field}]").fill(value)
        page.locator("main .primary").click()
        page.goto(mailbox.link_for(ADDRESS))
        page.locator("main .primary").click()
        expect(page.locator(".messages")).to_contain_text("confirmado")

    with jon.visiting("/play/challenge/?opponent=Ane") as page:
        page.get_by_label("Points to win").select_option("1")
        page.get_by_role("radio", name="Three days").check()
        page.locator("main .primary").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Ane has your challenge")

    def by_mail(words):
        text = mailbox.next_for(ADDRESS).get_content()
        assert re.search(words, text), text
        an_hour_passes(site)
        return ane.visiting(re.search(r"http://\S+", text)[0])

    @contextmanager
    def by_the_bell(words):
        with jon.visiting("/") as page:
            page.get_by_role("link", name="Notices 1").click()
            page.locator("#notice-list").get_by_role("link", name=re.compile(words)).click()
            page.wait_for_url("**/m/*/")
            yield page

    with by_mail("te reta a una partida por días") as page:
        page.locator("main .primary").click()
        page.wait_for_url("**/m/*/")
        do_what_is_asked(page)

    leads = [
        lambda: by_the_bell("is ready|your turn|You (won|lost)"),
        lambda: by_mail(r"/m/\w+/"),
    ]
    results = []
    for visit in count():
        if visit == RESTART_AT_VISIT:
            site.kill()
            site.start()
        with leads[visit % 2]() as page:
            if do_what_is_asked(page):
                results.append(page.locator("#card-score").inner_text().split(" – "))
                if len(results) == 2:
                    page.goto(f"{page.url}verify/")
                    expect(page.locator("#verdict.good")).to_be_visible()
                    break
    assert visit > RESTART_AT_VISIT
    assert results[0] == results[1][::-1] != results[1]
    for person in (ane, jon):
        with person.visiting("/notices/") as page:
            expect(page.locator("#no-notices")).to_be_visible()
    assert mailbox.letters.empty()
