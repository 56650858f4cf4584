"""Moving checkers by tap, touch and drag."""

import re

import pytest
from django.template import Context, Template
from playwright.sync_api import expect

from games.rules.codec import dump_position
from games.rules.position import Position, side
from games.rules.state import Cube
from tests.browser.board_driver import BAR, OFF, centre
from tests.browser.staging import state

pytest_plugins = ["tests.browser.staging"]

START = {24: 2, 13: 5, 8: 3, 6: 5}


def test_a_tap_plays_the_left_die_and_tapping_the_dice_swaps_them(stage, sit):
    me = sit(stage(state(dice=(2, 5))))
    assert me.dice() == [5, 2]
    expect(me.page).to_have_title(re.compile("^Your turn · "))
    expect(me.button("Confirm")).to_be_disabled()

    me.tap(13)
    assert (me.checkers(0)[8], me.dice(".is-used")) == (4, [5])

    me.press("Undo")
    me.tap_piece("die")
    me.tap(13)
    assert (me.checkers(0)[11], me.dice(), me.dice(".is-used")) == (1, [2, 5], [2])

    # The 5 is blocked from here, so the other die plays.
    me.press("Undo")
    me.tap_piece("die")
    me.tap(24)
    assert me.checkers(0)[22] == 1


def test_a_drag_shows_its_targets_and_can_play_both_dice(stage, sit):
    me = sit(stage(state(dice=(6, 5))))
    me.lift(24, 13)
    expect(me.board.locator(".board-target")).to_have_count(2)
    me.page.mouse.up()
    assert me.checkers(0) == START | {24: 1, 13: 6}
    expect(me.board.locator('.checker[data-seat="0"] text', has_text="6")).to_have_count(1)

    me.press("Confirm")
    expect(me.status).to_contain_text("is to roll")


def test_a_finger_taps_and_drags_into_the_tray_on_a_mirrored_board(stage, sit):
    match = stage(state({6: 2, 5: 2, 3: 2}, {6: 15}, (6, 3)))
    me = sit(match, has_touch=True, is_mobile=True, viewport={"width": 360, "height": 640})
    me.button("Settings and help").tap()
    with me.page.expect_response("**/accounts/preferences/"):
        me.page.get_by_label("Home board on the left").tap()
    me.page.reload()
    me.wait_until_asked()
    assert centre(me.place(1))[0] < centre(me.place(12))[0]

    screen = me.page.context.new_cdp_session(me.page)
    for kind, point in (("touchStart", 3), ("touchMove", 2), ("touchMove", OFF)):
        x, y = centre(me.place(point))
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    me.place(6).tap()

    expect(me.near).to_contain_text("Off 11")
    assert me.checkers(0) == {OFF: 11, 6: 1, 5: 2, 3: 1}


def test_a_refused_step_says_why_and_moves_nothing(stage, sit):
    def refuses(me, origin, target, sentence):
        before = me.checkers(0)
        me.tap(origin) if target is None else me.drag(origin, target)
        expect(me.note).to_have_text(sentence)
        expect(me.announcements.locator("p").last).to_have_text(sentence)
        assert me.checkers(0) == before

    me = sit(stage(state({BAR: 1, 13: 2, 4: 12}, {6: 2, 17: 2, 1: 11}, (6, 5))))
    refuses(me, 13, None, "Your checker on the bar must enter first.")
    refuses(me, BAR, 19, "The 19 point is blocked.")
    refuses(me, BAR, 23, "No die moves a checker that way.")
    refuses(me, 10, None, "You have no checker there.")
    me.tap(BAR)
    refuses(me, 4, OFF, "Bring all your checkers home before you bear off.")


def test_a_step_that_would_waste_a_die_is_refused(stage, sit):
    # The 6 can be played only from 8, so that checker may not be spent on the 3.
    me = sit(stage(state({24: 1, 8: 1, 6: 2, 1: 11}, {7: 2, 6: 13}, (6, 3))))
    me.drag(8, 5)
    expect(me.note).to_have_text("You can play both dice, so you must.")


def test_hit_undo_hit_again_and_enter_keeps_fifteen_checkers_a_side(stage, sit):
    mine, untouched, hit = {13: 7, 11: 8}, {15: 1, 8: 7, 7: 7}, {BAR: 1, 8: 7, 7: 7}
    match = stage(state(mine, untouched, (3, 1), cube_in_play=False))
    me, opponent = sit(match), sit(match, 1)

    me.tap(13)
    assert (me.checkers(0), me.checkers(1)) == ({13: 6, 11: 8, 10: 1}, hit)
    me.press("Undo")
    assert (me.checkers(0), me.checkers(1)) == (mine, untouched)
    me.tap(13, 11)
    assert opponent.checkers(1) == untouched
    me.press("Confirm")

    opponent.wait_until_asked()
    expect(opponent.announcements).to_contain_text("played from 12 to 15 with a hit, from 14 to 15")
    assert opponent.checkers(1) == hit
    opponent.tap(BAR)
    assert BAR not in opponent.checkers(1)
    assert [sum(opponent.checkers(seat).values()) for seat in (0, 1)] == [15, 15]


def test_a_forced_play_makes_itself_and_a_roll_with_no_play_says_why(stage, sit):
    closed = dict.fromkeys(range(1, 7), 2)
    match = stage(state(closed | {14: 2}, {BAR: 1, 1: 14}, (6, 6), cube_in_play=False))
    me = sit(match)
    expect(me.announcements).to_contain_text("Only one play is possible.")
    expect(me.note).to_contain_text("cannot enter with")


@pytest.mark.parametrize(("seat", "mirrored"), [(0, False), (1, True)])
def test_the_servers_diagram_is_the_live_board(stage, sit, seat, mirrored):
    position = Position(side({BAR: 4, 13: 7, 6: 2}), side({BAR: 1, 24: 1, 5: 6}))
    steps = [(BAR, 22), (13, 10), (13, 10), (6, OFF)]
    shared = {"seat": seat, "mirrored": mirrored, "path": 1, "numbering": "top"}
    shared |= {"tints": {"mine": [OFF, 3, 14, BAR]}, "captions": {1: "Home", 3: "Outer"}}
    options = shared | {"turn": 0, "dice": (3, 3), "cube": Cube(2, 1), "arrows": steps}
    arguments = " ".join(f"{name}={name}" for name in options)
    tag = Template(f"{{% load board %}}{{% board_diagram position {arguments} %}}")
    scene = shared | {
        "position": dump_position(position),
        "dice": {"seat": 0, "values": [3, 3]},
        "cube": {"value": 2, "owner": 1},
        "arrows": [{"seat": 0, "steps": steps}],
    }

    live, diagram = sit(stage(state())).page.evaluate(
        """async ([scene, diagram]) => {
          const { Board } = await import("/static/js/board/board.js");
          const drawn = new DOMParser().parseFromString(diagram, "text/html").querySelector("svg");
          const box = document.body.appendChild(document.createElement("div"));
          const { width, height } = drawn.viewBox.baseVal;
          box.style.cssText = `position: fixed; width: ${width}px; height: ${height}px`;
          const shapes = (svg) => [svg.getAttribute("viewBox"), ...[
            ...svg.querySelectorAll("rect, circle, line, path, polygon, text, [transform]"),
          ].map((shape) => [
            shape.tagName,
            ...[...shape.attributes]
              .filter(({ name }) => name !== "data-place")
              .map(({ name, value }) => name + "=" + value)
              .sort(),
            shape.textContent.trim(),
          ].join(" "))];
          return [shapes(new Board(box, scene).svg), shapes(drawn)];
        }""",
        [scene, tag.render(Context(options | {"position": position}))],
    )
    assert len(live) > 250
    assert live == diagram
