"""Dragging checkers by the touch events that a phone sends."""

import pytest
from playwright.sync_api import expect

from tests.browser.board_driver import BAR, OFF, BoardDriver, centre
from tests.browser.staging import state

pytest_plugins = ["tests.browser.staging"]

START = {24: 2, 13: 5, 8: 3, 6: 5}
UPRIGHT, SIDEWAYS = (
    {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}
    for width, height in ((360, 640), (844, 390))
)


class Finger:
    def __init__(self, board):
        self.board = board
        self.screen = board.page.context.new_cdp_session(board.page)

    def send(self, kind, *spots):
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in enumerate(spots)]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def spot(self, where):
        """A place's number, or a spot on the screen."""
        return centre(self.board.place(where)) if isinstance(where, int) else where

    def lift(self, origin, target):
        (x, y), (to_x, to_y) = self.spot(origin), self.spot(target)
        self.send("touchStart", (x, y))
        for part in (0.01, 0.05, 0.2, 0.5, 0.8, 1):
            self.send("touchMove", (x + (to_x - x) * part, y + (to_y - y) * part))

    def drag(self, origin, target):
        self.lift(origin, target)
        self.send("touchEnd")


def expect_checkers(board, place, count):
    checkers = board.board.locator(f'.checker[data-seat="0"][data-place="{place}"]')
    expect(checkers).to_have_count(count)


@pytest.mark.parametrize("phone", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_a_checker_follows_the_finger_from_the_bar_and_the_turn_is_confirmed(stage, sit, phone):
    me = sit(stage(state({BAR: 1, 13: 14}, {6: 15}, (5, 3))), **phone)
    me.wait_until_asked()
    finger = Finger(me)

    finger.lift(BAR, 20)
    expect(me.board.locator(".board-target")).to_have_count(3)
    held = me.board.locator(".is-lifted .checker-body")
    me.page.evaluate("new Promise(requestAnimationFrame)")
    assert centre(held) == pytest.approx(finger.spot(20), abs=2)
    finger.send("touchEnd")
    finger.drag(13, 10)
    me.button("Confirm").tap()

    expect(me.status).to_contain_text("is to roll")
    assert me.checkers(0) == {20: 1, 13: 13, 10: 1}


@pytest.mark.parametrize("phone", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_bearing_off_into_the_tray_and_past_the_boards_edge(stage, sit, phone):
    me = sit(stage(state({6: 2, 5: 2, 1: 3}, {6: 15}, (6, 5))), **phone)
    me.wait_until_asked()
    finger, frame = Finger(me), me.board.locator(".board-frame").bounding_box()

    finger.drag(6, OFF)
    expect_checkers(me, OFF, 9)
    finger.drag(5, (frame["x"] + frame["width"] - 1, finger.spot(1)[1]))
    expect_checkers(me, OFF, 10)
    me.button("Confirm").tap()

    expect(me.status).to_contain_text("is to roll")
    assert me.checkers(0) == {OFF: 10, 6: 1, 5: 1, 1: 3}


def test_a_drag_that_is_cancelled_or_dropped_outside_moves_nothing(stage, sit):
    me = sit(stage(state(dice=(6, 5))), **UPRIGHT)
    me.wait_until_asked()
    finger = Finger(me)

    def drop_outside():
        finger.send("touchMove", (20, 20))
        finger.send("touchEnd")

    for give_up in (lambda: finger.send("touchCancel"), drop_outside):
        finger.lift(13, 8)
        expect(me.board.locator(".is-lifted")).to_have_count(1)
        give_up()
        expect(me.board.locator(".is-lifted, .board-target")).to_have_count(0)
        assert me.checkers(0) == START

    finger.drag(24, 13)
    expect_checkers(me, 13, 6)


def test_a_second_finger_does_not_disturb_a_drag(stage, sit):
    me = sit(stage(state(dice=(6, 5))), **UPRIGHT)
    me.wait_until_asked()
    finger = Finger(me)
    finger.lift(13, 9)
    finger.send("touchStart", finger.spot(9), finger.spot(24))
    finger.send("touchMove", finger.spot(8), finger.spot(24))
    finger.send("touchEnd")
    expect_checkers(me, 8, 4)
    assert me.checkers(0) == START | {13: 4, 8: 4}


def test_a_thumb_resting_on_the_screen_does_not_stop_a_drag(stage, sit):
    me = sit(stage(state(dice=(6, 5))), **UPRIGHT)
    me.wait_until_asked()
    finger, thumb = Finger(me), (3, 560)
    finger.send("touchStart", thumb)
    finger.send("touchStart", thumb, finger.spot(13))
    for place in (11, 9, 8):
        finger.send("touchMove", thumb, finger.spot(place))
    finger.send("touchEnd")
    expect_checkers(me, 8, 4)


def test_in_a_lesson_a_finger_drags_a_checker_and_elsewhere_scrolls_the_page(new_page):
    page = new_page(**UPRIGHT)
    page.goto("/en/learn/hitting/")
    lesson = BoardDriver(page, ".board:has(.is-movable, .is-lifted) >> nth=0")
    lesson.board.evaluate("(board) => board.scrollIntoView({ block: 'center' })")
    finger, scrolled = Finger(lesson), page.evaluate("scrollY")

    x, y = centre(lesson.board.locator(".is-movable").first)
    finger.lift((x, y), (x, y - 100))
    expect(lesson.board.locator(".is-lifted")).to_have_count(1)
    assert page.evaluate("scrollY") == scrolled
    finger.send("touchCancel")

    x, y = finger.spot(next(point for point in range(1, 13) if point not in lesson.checkers(0)))
    finger.drag((x, y), (x, y - 100))
    page.wait_for_function("(before) => scrollY > before", arg=scrolled)
