"""The guide to the rules, in a first match against the easiest AI."""

import pytest
from playwright.sync_api import expect

from games.rules.state import Cube, Phase
from tests.browser.staging import state

pytest_plugins = ["tests.browser.staging"]

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
AT_HOME = {6: 5, 5: 5, 4: 5}
WALL = {12: 3, 8: 3, 5: 3, 4: 3, 3: 3}

# A position, and the rules that it brings up after the aim of the game. One that is staged
# without dice follows a lost turn.
POSITIONS = [
    (state(dice=(3, 3)), "doublets moving"),
    (state({24: 1, 4: 3, 3: 4, 2: 4, 1: 3}, WALL, (6, 5)), "moving larger-die"),
    (
        state({24: 1, 8: 1, 6: 1, 1: 12}, {21: 2, 9: 2, 7: 2, 6: 2, 5: 7}, (6, 2)),
        "moving blocked both-dice",
    ),
    (state({25: 1, 13: 14}, AT_HOME, (5, 2)), "moving entering blocked"),
    (state({6: 3, 4: 3, 2: 2}, AT_HOME, (5, 2)), "moving bearing-off empty-point"),
    (state({4: 3, 2: 2}, AT_HOME, (6, 1)), "moving bearing-off highest-point"),
    (state(), "no-move cube"),
    (state(turn=1, phase=Phase.DOUBLED), "no-move doubled"),
    (state(dice=(2, 1), score=(3, 0), cube=Cube(2, 0)), "dead-cube moving blocked"),
]


@pytest.fixture
def guided(stage, sit):
    def start(match_state, level=1):
        return sit(stage(match_state, level=level), query="?guide", **PHONE)

    return start


def read(player, rules):
    """Each note is next in turn, and is wholly in view."""
    guide = player.page.locator("#guide")
    for rule in rules.split():
        expect(guide).to_have_attribute("data-rule", rule)
        for part in "#guide-words", "#guide-next":
            expect(guide.locator(part)).to_be_in_viewport(ratio=1)
        guide.locator("#guide-next").tap()


def test_each_rule_of_a_position_is_pointed_out(guided):
    for position, rules in POSITIONS:
        player = guided(position)
        read(player, f"aim {rules}")
        expect(player.page.locator("#guide")).to_be_hidden()
        player.page.close()


def test_the_match_waits_for_a_note_and_none_is_told_twice(guided):
    player = guided(state({13: 14, 8: 1}, {23: 1, 18: 1, 6: 13}, (6, 1)))
    read(player, "aim")
    player.page.reload()
    read(player, "moving")
    player.wait_until_asked()
    player.drag(13, 7)
    player.drag(13, 12)
    player.page.locator("#primary").tap()
    read(player, "hit")
    expect(player.page.locator("#guide")).to_have_attribute("data-rule", "blot")
    assert player.checkers(1)[25] == 1

    player.press("Turn off the guide")
    expect(player.announcements).to_contain_text("Novice (AI) rolled")
    player.page.reload()
    player.wait_until_asked()
    expect(player.page.locator("#guide")).to_be_hidden()


def test_the_end_of_a_game_and_the_crawford_game(guided):
    player = guided(state({2: 1, 1: 1}, AT_HOME, (2, 1), length=3))
    read(player, "aim moving bearing-off highest-point")
    player.wait_until_asked()
    player.tap(2, 1)
    player.page.locator("#primary").tap()
    read(player, "gammon match crawford")


def test_bearing_off_is_explained_when_the_opponent_is_first_to_do_it(guided):
    player = guided(state({13: 15}, {2: 3, 1: 3}, (6, 5), length=1))
    read(player, "aim dead-cube moving")
    player.wait_until_asked()
    player.tap(13, 13)
    player.page.locator("#primary").tap()
    guide = player.page.locator("#guide")
    expect(guide).to_be_visible()
    if guide.get_attribute("data-rule") == "doublets":
        read(player, "doublets")
    read(player, "they-bear-off")


def test_there_is_no_guide_against_a_stronger_ai(guided):
    player = guided(state(dice=(3, 1)), level=2)
    player.wait_until_asked()
    expect(player.page.locator("#guide")).to_have_count(0)
