"""A page says only what is true now."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.slow_link import SlowLink
from tests.browser.staging import state
from tests.programs import ROOT

pytest_plugins = ["tests.browser.staging"]

CHAT_LINES = "#chat-lines p"


@pytest.fixture
def link(site):
    with SlowLink(site, round_trip=0) as direct:
        yield direct


def say(player, text):
    player.page.locator("#chat-text").fill(text)
    player.press("Send")


def test_no_score_or_position_is_shown_before_the_match_has_arrived(stage, sit):
    me = sit(stage(state(score=(3, 1))))
    me.page.route_web_socket("**/ws/m/**", lambda unanswered: None)
    me.page.reload()

    expect(me.status).to_have_text("Connecting…")
    expect(me.board.locator(".board-scenery")).to_be_visible()
    expect(me.board.locator(".checker:visible")).to_have_count(0)
    expect(me.near).to_be_hidden()
    expect(me.far).to_be_hidden()


def test_felt_stands_in_for_the_board_until_its_scripts_have_arrived(stage, sit):
    me = sit(stage(state()))
    me.page.route("**/js/match/main.*", lambda route: route.abort())
    me.page.reload()

    expect(me.board).to_have_css("background-color", "rgb(34, 85, 71)")


def test_a_move_and_a_line_made_offline_are_sent_after_a_reload(stage, sit, link):
    match = stage(state(dice=(3, 1)))
    me, opponent = sit(match, base_url=link.url), sit(match, 1)
    me.page.evaluate("navigator.serviceWorker.ready")
    link.drop(seconds=3600)
    me.tap(8, 6)
    me.press("Confirm")
    say(me, "Kaixo")
    expect(me.status).to_have_text("Sending…")
    expect(me.page.locator(CHAT_LINES)).to_contain_text("Kaixo (Sending…)")

    me.page.reload()
    expect(me.page.locator("main")).to_contain_text("will be sent when you open its match again")
    link.restore()
    me.page.get_by_role("link", name="Try again").click()

    opponent.wait_until_asked()
    assert me.checkers(0)[5] == opponent.checkers(0)[5] == 2
    me.page.reload()
    say(opponent, "Aupa")
    for player in (me, opponent):
        lines = player.page.locator(CHAT_LINES)
        expect(lines).to_have_text([re.compile(r"Kaixo\s*$"), re.compile("Aupa")])


def test_a_kept_resignation_is_dropped_once_the_match_has_gone_on(stage, sit, link):
    match = stage(state(dice=(3, 1)))
    phone = sit(match, base_url=link.url)
    link.drop(seconds=3600)
    phone.resign()
    phone.page.goto("about:blank")
    desktop = sit(match)
    desktop.tap(8, 6)
    desktop.press("Confirm")
    expect(desktop.status).to_contain_text("is to roll")
    link.restore()
    phone.page.goto(f"/m/{match['id']}/")
    say(phone, "Still here")
    expect(desktop.page.locator(CHAT_LINES)).to_contain_text("Still here")
    expect(desktop.status).to_contain_text("is to roll")


def test_a_script_that_did_not_arrive_is_fetched_again(stage, sit):
    me = sit(stage(state(dice=(3, 1))), service_workers="block")
    me.page.route("**/match/moves.*.js", lambda route: route.abort(), times=1)
    with me.page.expect_event("requestfailed"):
        me.page.reload()
    me.tap(8, 6)
    me.press("Confirm")
    expect(me.page.locator("#moves")).to_contain_text("8/5 6/5")


def test_clocks_stand_still_while_the_server_cannot_be_heard(stage, sit, link):
    me = sit(stage(state(), time_control="relaxed"), base_url=link.url)
    clock = me.near.locator(".seat-clock")
    expect(clock).to_have_class(re.compile("is-running"))
    link.drop(seconds=3600)
    expect(me.page.locator("#link")).to_contain_text("The clocks may still be running.")
    expect(clock).not_to_have_class(re.compile("is-running"))
    shown = clock.inner_text()
    skip_an_hour(me.page)
    assert clock.inner_text() == shown


def test_only_the_server_takes_a_clock_to_zero(stage, sit):
    me = sit(stage(state(), time_control="relaxed"))
    skip_an_hour(me.page)
    expect(me.near.locator(".seat-reserve")).to_have_text("0:01")


def skip_an_hour(page):
    page.evaluate(
        """async () => {
          const now = performance.now.bind(performance);
          performance.now = () => now() + 3_600_000;
          await new Promise((resolve) => setTimeout(resolve, 500));
        }"""
    )


def test_a_warning_goes_when_it_stops_being_true(stage, sit):
    match = stage(state(dice=(3, 1)))
    opponent, me = sit(match), sit(match, 1)
    me.tap(13)
    expect(me.note).to_have_text("It is not your turn.")
    opponent.tap(8, 6)
    opponent.press("Confirm")
    me.wait_until_asked()
    assert "not your turn" not in me.note.inner_text()
    me.tap(13)
    expect(me.note).to_have_text("Roll the dice first.")
    me.press("Roll")
    me.wait_for_phase("move")
    assert "Roll the dice" not in me.note.inner_text()


def test_a_rematch_can_be_withdrawn_and_says_who_has_left_or_cannot_play(stage, sit):
    match = stage(state())
    me, opponent = sit(match), sit(match, 1)
    me.resign()
    me.press("Rematch")
    expect(opponent.card).to_contain_text("wants a rematch")
    me.press("Withdraw")
    expect(opponent.card).not_to_contain_text("wants a rematch")

    me.press("Rematch")
    expect(me.card).to_contain_text("Waiting for")
    opponent.page.goto(f"/m/{match['id']}/report/")
    expect(me.card).to_contain_text("has left")
    opponent.page.get_by_role("button", name="Block").click()
    expect(me.card).to_contain_text("A rematch is not possible.")
    expect(me.card.get_by_role("button")).to_have_count(0)


def test_a_mute_lasts_through_a_rematch_and_beside_another(stage, sit, site):
    first, second = stage(state()), stage(state())
    me, opponent = sit(first), sit(first, 1)
    mute = me.page.locator("#chat-mute")

    def move_to(match, address):
        cookie = {"name": "sessionid", "value": match["sessions"][0], "url": site.url}
        me.page.context.add_cookies([cookie])
        me.page.goto(address)
        me.page.wait_for_selector("#match[data-phase]")

    mute.check()
    me.resign()
    for player in (me, opponent):
        player.press("Rematch")
    me.page.wait_for_url(lambda url: first["id"] not in url)
    rematch = me.page.url
    move_to(second, f"/m/{second['id']}/")
    expect(mute).not_to_be_checked()
    mute.check()
    move_to(first, rematch)
    expect(mute).to_be_checked()


def test_a_spectator_is_told_so_and_owns_no_checker(stage, sit):
    watcher = sit(stage(state()), None)
    expect(watcher.page.locator("#watching")).to_be_visible()
    expect(watcher.announcements).to_contain_text("You are watching this match.")
    labels = watcher.board.locator(".board-place").evaluate_all("all => all.map(p => p.ariaLabel)")
    assert not re.search("your|opponent", " ".join(labels), re.IGNORECASE)
    assert f"Point 24, {watcher.near.locator('.seat-name').inner_text()}: 2." in labels


def test_the_first_arrow_key_reaches_the_board_and_enter_resigns(stage, sit):
    me = sit(stage(state(dice=(3, 1))))
    me.wait_until_asked()
    me.page.keyboard.press("ArrowDown")
    expect(me.place(24)).to_be_focused()
    me.page.locator("#open-resign").click()
    me.press("Play on")
    me.page.locator("#open-resign").click()
    me.page.get_by_role("radio", name="The whole match").check()
    me.page.keyboard.press("Enter")
    expect(me.card).to_contain_text("You resigned the match.")


@pytest.fixture
def replay(new_page):
    page = new_page()
    page.goto("/import/")
    page.locator("input[type=file]").set_input_files(ROOT / "tests/formats/sample.mat")
    page.get_by_role("button", name="Import", exact=True).click()
    page.wait_for_url("**/replay/")
    return page


def test_changing_the_language_keeps_a_replays_move(replay):
    replay.evaluate("location.hash = '#m7'")
    replay.get_by_role("button", name="Euskara").click()
    expect(replay.locator("html")).to_have_attribute("lang", "eu")
    assert replay.url.endswith("/replay/#m7")


def test_a_deleted_imports_replay_says_so_and_stops_asking(replay):
    held = []
    replay.route("**/review/?*", lambda route: held.append(route))
    with replay.expect_request("**/review/?*"):
        replay.reload()
    other = replay.context.new_page()
    other.goto("/import/")
    other.get_by_role("button", name="Delete", exact=True).click()
    expect(other.get_by_role("dialog")).to_contain_text("your practice")
    other.get_by_role("button", name="Delete the match").click()
    expect(other.locator(".messages")).to_contain_text("was deleted")

    replay.clock.install()
    held[-1].continue_()
    expect(replay.locator("#review-progress")).to_have_text("This match no longer exists.")
    asked = len(held)
    replay.clock.run_for(60_000)
    assert len(held) == asked
