import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.board_driver import start_against_ai

OTHER = "0" * 64
STORE = "tavlino:dice:1:receipt:"


@pytest.fixture(scope="module")
def record(site):
    return site.run("""
        from games.selectors.dice import dice_record
        from tests.play import finished_match
        result = dice_record(finished_match())
    """)


def receipt_of(record):
    return {
        "version": 1,
        "match": record["match"],
        "seat": 0,
        "at": 0,
        "cancelled": False,
        "commitments": {
            "server": record["server"]["commitment"],
            "seats": [seat["commitment"] for seat in record["seats"]],
        },
        "rolls": [[1, number, *record["games"][0][number - 1]] for number in (1, 2, 9)],
    }


def verdict(page):
    return page.locator("#verdict h2")


def open_with(page, match, record, receipt=None, origin=""):
    """The Verify page, when the server sends this record and the browser holds this receipt."""
    page.unroute_all()
    page.route("**/dice.json", lambda route: route.fulfill(json=record))
    if "/verify/" not in page.url:
        page.goto(f"{origin}/m/{match}/verify/")
    keep = "([key, value]) => localStorage.setItem(key, JSON.stringify(value))"
    page.evaluate(keep, [STORE + match, receipt])
    page.reload()


def tamperings(record):
    """Each is a change to the record or the receipt, and the place that must be named."""
    rolls = record["games"][0]
    last = len(rolls)
    unlike = next(n for n in range(3, last) if rolls[n - 1] != rolls[n])
    changed = [rolls[4][0] % 6 + 1, rolls[4][1]]

    def swap(record, receipt):
        game = record["games"][0]
        game[unlike - 1], game[unlike] = game[unlike], game[unlike - 1]

    return [
        (lambda r, _: r["games"][0].__setitem__(4, changed), "Game 1, roll 5: .* the secrets give"),
        (swap, f"Game 1, roll {unlike}:"),
        (lambda r, _: r["games"][0].pop(unlike - 1), f"Game 1, roll {unlike}:"),
        (lambda r, _: r["games"][0].pop(), f"Game 1, roll {last}: .* the replay shows"),
        (lambda r, _: r.update(games=[]), "Game 1, roll 1:"),
        (lambda r, _: r["server"].update(seed=OTHER), "The server: the opened secret"),
        (lambda r, _: r["seats"][1].update(seed=None), r"\d{4}: the opened secret"),
        (lambda r, _: r["seats"][0].update(commitment=OTHER), r"\d{4}: the fingerprint"),
        (lambda r, _: r.update(match="another"), "did not send this match's"),
        (lambda _, r: r["commitments"].update(server=OTHER), "The server: the fingerprint"),
        (lambda _, r: r["rolls"].append([1, 5, *changed]), "Game 1, roll 5: .* your receipt has"),
        (lambda _, r: r["rolls"].append([1, last + 1, 6, 6]), f"roll {last + 1}: .* your receipt"),
    ]


def test_every_change_is_a_mismatch_that_names_its_place(new_page, record):
    page = new_page(service_workers="block")
    open_with(page, record["match"], record, receipt_of(record))
    expect(verdict(page)).to_have_text("Verified against your receipt")
    for change, place in tamperings(record):
        copies = json.loads(json.dumps([record, receipt_of(record)]))
        change(*copies)
        open_with(page, record["match"], *copies)
        expect(verdict(page)).to_have_text("Mismatch")
        expect(page.locator("#verdict p")).to_contain_text(re.compile(place))


def test_it_verifies_on_plain_http_without_webcrypto(new_page, site, record):
    page = new_page()
    origin = f"http://club.test:{site.port}"
    page.goto(f"{origin}/m/{record['match']}/verify/")
    assert page.evaluate("crypto.subtle") is None
    expect(verdict(page)).to_have_text("Verified")
    expect(page.locator(".verify-rolls a[href]")).to_have_count(len(record["games"][0]))
    expect(page.locator(".verify-chart")).to_have_count(2)

    page.locator(".verify-rolls a").nth(11).click()
    low, high = sorted(record["games"][0][11])
    expect(page.locator("#caption b")).to_contain_text(f"{high}{low}:")
    page.locator("[aria-controls=panel-more]").click()
    page.get_by_role("button", name="Copy XGID").click()
    expect(page.get_by_role("button", name="Copied XGID")).to_be_visible()

    forged = record | {"server": record["server"] | {"commitment": OTHER}}
    page.locator("#panel-more").get_by_role("link", name="Verify the dice").click()
    open_with(page, record["match"], forged, origin=origin)
    expect(verdict(page)).to_have_text("Mismatch")


def test_a_late_reveal_is_awaited_and_then_overdue(new_page, record):
    page = new_page(service_workers="block")
    page.clock.install()
    open_with(page, record["match"], record | {"server": record["server"] | {"seed": None}})
    expect(verdict(page)).to_have_text(re.compile("Not revealed yet|The reveal is overdue"))
    page.clock.fast_forward("06:00")
    expect(verdict(page)).to_have_text("The reveal is overdue")


def test_a_real_match_leaves_a_receipt_that_checks_offline(new_page, tmp_path):
    page = new_page()
    match = start_against_ai(page)
    match.wait_until_asked()
    verify = page.context.new_page()
    verify.goto(f"/m/{match.match_id}/verify/")
    expect(verdict(verify)).to_have_text("Not revealed yet")
    match.resign()
    match.wait_for_phase("match_over")
    verify.reload()
    expect(verdict(verify)).to_have_text("Verified against your receipt")

    files = []
    for name in ("Checking script", "Dice record", "Your receipt"):
        with verify.expect_download() as download:
            verify.get_by_role("link", name=name).click()
        files.append(tmp_path / download.value.suggested_filename)
        download.value.save_as(files[-1])
    receipt = json.loads(files[2].read_text())
    assert receipt["rolls"]
    assert subprocess.run([sys.executable, "-IS", *files], capture_output=True).returncode == 0
    receipt["rolls"][0][2] = receipt["rolls"][0][2] % 6 + 1
    files[2].write_text(json.dumps(receipt))
    refused = subprocess.run([sys.executable, "-IS", *files], capture_output=True, text=True)
    assert "in the receipt" in refused.stderr


def test_a_match_cancelled_after_the_seed_was_sent_is_remembered(new_page, site, record):
    cancelled = site.run("""
        from accounts.guests import create_guest
        from games.models import Terms
        from games.selectors.dice import dice_record
        from games.services import matches, seeding, seeds
        match = matches.create_match(Terms(1), [create_guest(), 1])
        seeding.mark_ready(match.id, 0)
        seeding.commit(match.id, 0, "1" * 64)
        matches.cancel(match.id)
        seeds.reveal(match.id)
        match.refresh_from_db()
        result = dice_record(match)
    """)
    receipt = receipt_of(cancelled | {"games": record["games"]}) | {"rolls": []}
    page = new_page(service_workers="block")
    open_with(page, cancelled["match"], cancelled, receipt)
    expect(verdict(page)).to_have_text("No dice were rolled")
    page.goto(f"/m/{record['match']}/verify/")
    expect(page.locator("#cancelled a")).to_contain_text(cancelled["match"])
