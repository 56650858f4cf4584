"""An honest page against a server that cheats: the page refuses, or Verify says where."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.board_driver import for_turns, play, start_against_ai
from tests.browser.sealed_pages import sent_by, shares_in, verdict_of
from tests.programs import ROOT
from tests.server import Site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.browser.dishonest.settings"}
    with Site(tmp_path_factory.mktemp("dishonest"), **settings) as running:
        yield running


@pytest.fixture
def cheated(site, new_page):
    """Starts a match against the AI, and returns its page and what that page sends."""

    def start(tricks):
        (site.folder / "trick").write_text(tricks)
        page = new_page()
        sent = sent_by(page)
        return start_against_ai(page), sent

    return start


def play_until_asked_to_unseal(me):
    question = me.button("Go on without the seal")
    while not question.is_visible():
        if wanted := me.wanted():
            me.page.mouse.click(*wanted["at"])
        me.page.wait_for_timeout(20)


def rolls_of(me):
    return me.page.request.get(f"/m/{me.match_id}/dice.json").json()["games"][0]


def first_after_the_opening(me):
    return next(n for n, (one, other) in enumerate(rolls_of(me), 1) if one != other) + 1


def end(me):
    me.resign()
    me.wait_for_phase("match_over")


def offline_verdict(me, folder):
    receipt = f"localStorage.getItem('tavlino:dice:1:receipt:{me.match_id}')"
    (folder / "receipt.json").write_text(me.page.evaluate(receipt))
    (folder / "dice.json").write_text(me.page.request.get(f"/m/{me.match_id}/dice.json").text())
    command = [sys.executable, ROOT / "static/downloads/check_dice.py", "dice.json", "receipt.json"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stderr


@pytest.mark.parametrize("trick", ["ask_before_the_ai_plays", "skip_an_index"])
def test_a_share_that_is_asked_for_out_of_turn_stays_on_the_device(cheated, trick):
    me, sent = cheated(trick)
    play_until_asked_to_unseal(me)
    expect(me.card).to_contain_text("asked for a roll out of turn")
    me.page.reload()
    expect(me.card).to_contain_text("asked for a roll out of turn")
    assert shares_in(sent) == list(range(1, len(rolls_of(me)) + 1))


@pytest.mark.parametrize("cover", ["", "publish_the_places_that_were_noted"])
def test_a_history_that_changes_after_a_share_is_a_mismatch(cheated, cover, tmp_path):
    me, sent = cheated(f"move_the_checkers_after_the_share {cover}")
    play_until_asked_to_unseal(me)
    expect(me.card).to_contain_text("changed the match after this browser had released a roll")
    expect(me.page.locator("#seal")).to_have_text("Seal broken")
    number = first_after_the_opening(me)
    assert shares_in(sent)[-1] == number
    end(me)
    expect(verdict_of(me, "Mismatch")).to_contain_text(
        f"Game 1, roll {number}: the match was changed"
    )
    assert "seal broken" in offline_verdict(me, tmp_path)


def test_a_claim_that_a_seat_unsealed_after_it_had_released_is_a_mismatch(cheated, tmp_path):
    me, _ = cheated("unseal_after_the_share")
    play(me, until=for_turns(2))
    expect(me.page.locator("#seal")).to_have_text("Unsealed")
    end(me)
    number = first_after_the_opening(me)
    expect(verdict_of(me, "Mismatch")).to_contain_text(
        f"Game 1, roll {number}: this browser released"
    )
    assert f"game 1, roll {number} leaves out the share" in offline_verdict(me, tmp_path)


def test_an_unsealing_that_the_player_never_chose_is_pointed_out(cheated):
    me, _ = cheated("unseal_without_asking")
    play(me, until=for_turns(2))
    expect(me.page.locator("#seal-text")).to_contain_text("Unless you chose that yourself")
    end(me)
    verdict = verdict_of(me, "Verified against your receipt")
    expect(verdict).to_contain_text(f"Before game 1, roll {first_after_the_opening(me)},")
    expect(verdict).to_contain_text("do not trust the later dice")
    expect(verdict).not_to_contain_text("Nobody chose")
    expect(verdict.page.locator("#verdict")).to_contain_class("warn")
    expect(verdict.page.locator("#looking-ahead")).to_be_visible()


def test_a_match_against_the_ai_that_is_not_sealed_gets_no_seed(cheated):
    me, sent = cheated("publish_version_1")
    expect(me.note).to_contain_text("this browser keeps its seed")
    assert {message["type"] for message in sent} & {"commit", "seed"} == {"commit"}


def test_a_version_that_changes_after_the_seed_is_a_mismatch(cheated, tmp_path):
    me, _ = cheated("change_to_version_1_after_the_seed")
    me.wait_until_asked()
    expect(me.page.locator("#seal")).to_have_text("Seal broken")
    end(me)
    expect(verdict_of(me, "Mismatch")).to_contain_text("Your receipt is of a sealed match")
    assert "another version" in offline_verdict(me, tmp_path)
