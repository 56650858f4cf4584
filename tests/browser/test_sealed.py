"""Sealed matches on an honest site, where the player should notice nothing."""

import json
import re

import pytest
from playwright.sync_api import expect

from games.fairness.dice import new_seed, shares_up_to
from tests.browser.board_driver import MatchDriver, for_turns, play, start_against_ai, start_between
from tests.browser.sealed_pages import sent_by, shares_in, verdict_of
from tests.programs import ROOT
from tests.server import Site

PHONE = {"viewport": {"width": 360, "height": 640}}
PROMISE = "Nobody, the server included, could know a roll before you released it."


def on_another_device(player, new_page):
    page = new_page(**PHONE)
    page.context.add_cookies(player.page.context.cookies())
    page.goto(player.page.url)
    return MatchDriver(page)


def assert_sealed_throughout(player):
    player.wait_for_phase("match_over")
    expect(player.page.locator("#seal")).to_have_text("Sealed")
    verdict = verdict_of(player, "Verified against your receipt")
    expect(verdict).to_contain_text(PROMISE)
    expect(verdict.page.locator("#looking-ahead")).to_be_hidden()


def test_the_next_share_never_leaves_the_browser_before_a_decision(new_page, site):
    page = new_page(base_url=site.url.replace("127.0.0.1", "club.test"), **PHONE)
    sent = sent_by(page)
    me = start_against_ai(page, length=3, cube="on")
    me.wait_until_asked()
    key = f"key => key.includes('seed:{me.match_id}')"
    secret = page.evaluate(
        f"JSON.parse(localStorage[Object.keys(localStorage).find({key})]).secret"
    )
    chain, checked = shares_up_to(me.match_id, 0, secret), set()

    def look(player, step):
        if step in ("roll", "confirm"):
            record = page.request.get(f"{site.url}/m/{me.match_id}/dice.json").json()
            made = sum(map(len, record["games"]))
            stored = b"".join(file.read_bytes() for file in site.folder.glob("*.sqlite3*"))
            for known in (json.dumps(sent).encode(), stored):
                found = [each.encode() in known for each in (*chain[made : made + 2], secret)]
                assert found == [True, False, False]
            checked.add(made)
        return len(checked) == 8

    play(me, until=look)
    me.resign()
    assert_sealed_throughout(me)


def test_two_people_resume_after_a_reload_a_second_tab_and_a_lost_connection(new_page):
    ada, bo = start_between(new_page(**PHONE), new_page(**PHONE), 3, sealed="on", clock="relaxed")
    waiting = bo if play(ada, bo, until=for_turns(1)) is ada else ada
    mover = ada if waiting is bo else bo

    waiting.page.context.set_offline(True)
    mover.press("Confirm")
    waiting.page.context.set_offline(False)
    assert play(ada, bo, until=lambda player, step: step == "roll") is waiting
    mover.page.context.set_offline(True)
    waiting.press("Roll")
    expect(waiting.status).to_contain_text("The roll is waiting for the device of")
    expect(waiting.far.locator(".seat-clock")).to_contain_class("is-running")
    mover.page.context.set_offline(False)

    play(ada, bo, until=for_turns(1))
    bo.page.reload()
    second_tab = ada.page.context.new_page()
    second_tab.goto(ada.page.url)
    play(ada, bo, until=for_turns(4))
    ada.page.close()
    ada = MatchDriver(second_tab)
    play(ada, bo, until=for_turns(2))

    assert play(ada, bo, until=lambda player, step: step == "roll")
    doubler, taker = (ada, bo) if ada.wanted() else (bo, ada)
    doubler.double()
    taker.press("Drop")
    play(ada, bo, until=for_turns(2))
    ada.resign()
    assert_sealed_throughout(ada)
    assert_sealed_throughout(bo)


def test_a_killed_server_resumes_with_the_seal(new_page, tmp_path):
    with Site(tmp_path) as own:
        me = start_against_ai(new_page(base_url=own.url))
        play(me, until=for_turns(1))
        me.press("Confirm")
        own.kill()
        own.start()
        play(me, until=for_turns(2))
        me.resign()
        assert_sealed_throughout(me)


def test_a_device_without_the_secret_asks_once_the_first_has_gone(new_page):
    ada, bo = start_between(new_page(**PHONE), new_page(**PHONE), sealed="on")
    play(ada, bo, until=for_turns(0))
    phone = on_another_device(ada, new_page)
    sent = sent_by(phone.page)
    phone.page.reload()
    play(phone, bo, until=for_turns(2))
    expect(phone.page.locator("#seal")).to_have_text("Sealed")

    address = ada.page.url
    ada.page.goto("/import/")
    play(phone, bo, until=for_turns(0)).press("Confirm")
    expect(phone.card).to_contain_text("a secret that this browser does not have")
    expect(bo.status).to_contain_text("The roll is waiting for the device of")
    assert not shares_in(sent)
    phone.press("Go on without the seal")
    play(phone, bo, until=for_turns(2))
    for player in (phone, bo):
        expect(player.page.locator("#seal")).to_have_text("Unsealed")
        expect(player.card).to_be_hidden()

    bo.resign()
    bo.wait_for_phase("match_over")
    verdict = verdict_of(bo, "Verified against your receipt")
    expect(verdict).to_contain_text(
        re.compile(f"{PROMISE} .* went on without the seal from game 1")
    )
    expect(verdict.page.locator("#choosing")).to_be_visible()
    expect(verdict_of(phone, "Verified")).to_contain_text("The record is that of a sealed match")
    ada.page.goto(address)
    expect(verdict_of(ada, "Verified against your receipt")).to_contain_text("Before game 1, roll")


def test_a_browser_that_cannot_store_its_notes_forgets_the_secret_too(new_page):
    me = start_against_ai(new_page())
    play(me, until=for_turns(0))
    me.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    play(me, until=for_turns(2))
    me.page.reload()
    play(me, until=for_turns(0)).press("Confirm")
    expect(me.card).to_contain_text("a secret that this browser does not have")


def test_verify_takes_the_vector_and_refuses_shares_that_cannot_be(new_page, site):
    match = site.run("""
        from accounts.guests import create_guest
        from tests.play import act, start_match
        result = act(start_match([create_guest(), 1]), "resign_match", 0).id
    """)
    page = new_page(service_workers="block")
    page.goto(f"/m/{match}/verify/")
    record = json.loads((ROOT / "tests/vectors/sealed-dice.json").read_text())
    check = """async ([record, ai]) => {
      const { check } = await import("/static/js/verify/check.js");
      const { wrongShares, rolls, seal } = await check(record, null, null, ai);
      return [wrongShares, rolls.filter((roll) => roll.fair && !roll.differsFrom).length,
        seal.unsealed.map(({ seat, from }) => [seat, from.game, from.number])];
    }"""
    assert page.evaluate(check, [record, []]) == [[], 14, [[1, 1, 4]]]
    assert page.evaluate(check, [record, [1]])[:2] == [[2], 0]
    record["seats"][0]["index"] -= 1
    assert page.evaluate(check, [record, []])[:2] == [[1], 0]


@pytest.mark.parametrize("host", ["127.0.0.1", "club.test"])
def test_the_chain_is_the_servers_and_the_page_gets_turns_while_it_is_made(new_page, site, host):
    page, secret = new_page(), new_seed()
    page.goto(f"http://{host}:{site.port}/import/")
    make = """async (secret) => {
      const { sharesUpTo } = await import("/static/js/fairness/chain.js");
      // A clock on which each hash takes a tenth of a millisecond, as on a very slow phone.
      let [now, turns, isMade] = [0, 0, false];
      performance.now = () => (now += 0.1);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => isMade || port2.postMessage((turns += 1));
      port2.postMessage(0);
      const chain = await sharesUpTo("m", 1, secret);
      isMade = true;
      return [chain, turns];
    }"""
    chain, turns = page.evaluate(make, secret)
    assert chain == shares_up_to("m", 1, secret)
    assert turns > 100


def test_large_receipts_make_room_and_take_their_seeds_with_them(new_page):
    page = new_page()
    page.goto("/import/")
    kept = page.evaluate("""async () => {
      const receipts = await import("/static/js/fairness/receipts.js");
      const { amend, commit, release, allReceipts } = receipts;
      for (let number = 1; number <= 9; number++) {
        Date.now = () => number;
        const mine = await commit(`m${number}`, 0);
        release(`m${number}`, 0, { server: mine, seats: [mine, mine] });
        amend(`m${number}`, { places: ["x".repeat(400_000)] });
      }
      return [allReceipts().map(({ match }) => match), localStorage.length];
    }""")
    assert kept == [["m9", "m8", "m7", "m6"], 8]
