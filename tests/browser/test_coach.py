"""The coach on the match page."""

from playwright.sync_api import expect

from games.rules.state import Phase
from tests.browser.staging import state

pytest_plugins = ["tests.browser.staging"]


def test_a_blunder_is_thought_over_and_the_hint_played(stage, sit):
    player = sit(stage(state(dice=(3, 1)), level=1, coached=True))
    coach = player.page.get_by_role("group", name="Coach")
    player.wait_until_asked()
    player.tap(6, 6)
    player.press("Confirm")
    expect(coach).to_contain_text("The best play makes the 5 point.")
    player.press("Think again")
    expect(coach).to_be_hidden()
    assert player.checkers(0)[6] == 5
    assert player.dice() == [3, 1]

    player.press("Hint")
    expect(coach).to_contain_text("8/5 6/5")
    expect(player.board.locator(".is-good")).to_have_count(2)
    player.press("Make this play")
    player.press("Confirm")
    expect(player.announcements).to_contain_text("Novice (AI) rolled")
    assert player.checkers(0)[5] == 2
    expect(coach).to_be_hidden()


def test_a_wrong_drop_may_be_made_all_the_same(stage, sit):
    player = sit(stage(state(turn=1, phase=Phase.DOUBLED), level=1, coached=True))
    player.press("Drop")
    expect(player.page.get_by_role("group", name="Coach")).to_contain_text("a take needs")
    player.press("Go ahead anyway")
    expect(player.far.locator(".seat-points")).to_have_text("1")


def test_a_hint_can_be_looked_into_while_the_match_waits(stage, sit):
    player = sit(stage(state(dice=(3, 1)), level=1, coached=True))
    player.wait_until_asked()
    player.press("Hint")
    with player.page.context.expect_page() as opened:
        player.page.get_by_role("link", name="Look deeper").click()
    deeper = opened.value.locator(".deeper")
    deeper.get_by_role("button", name="Cancel").click()
    expect(deeper).to_contain_text("The rollout was stopped")
    assert "#" not in opened.value.url
    expect(player.page.get_by_role("group", name="Coach")).to_contain_text("8/5 6/5")


def test_there_is_no_hint_without_the_coach(stage, sit):
    player = sit(stage(state(dice=(3, 1)), level=1))
    player.wait_until_asked()
    expect(player.button("Hint")).to_have_count(0)
