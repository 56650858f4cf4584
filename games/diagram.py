"""Where everything lies in a diagram: the browser's board (static/js/board/layout.js) at one size.

A checker is 40 units wide. Places are in their seat's own numbering, points in the bottom player's.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from .rules.position import BAR, OFF

CHECKER, COLUMN, BAR_WIDTH, SIDE, RAIL, END, FIELD = 40, 44, 46, 14, 56, 24, 464
SLAB, TRAY = 10, 156
WIDTH = 2 * SIDE + RAIL + BAR_WIDTH + 12 * COLUMN
HEIGHT = 2 * END + FIELD


class Spot(NamedTuple):
    x: int
    y: int

    def box(self, width: int, height: int) -> "Box":
        return Box(self.x - width // 2, self.y - height // 2, width, height)


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Arrow(NamedTuple):
    outline: str
    transform: str


def capacity(place: int) -> int:
    """How many checkers fit in a place before they pile up."""
    return {OFF: 15, BAR: 3}.get(place, 5)


def arrow(start: Spot, end: Spot) -> Arrow:
    length = round(math.dist(start, end))
    angle = math.degrees(math.atan2(end.y - start.y, end.x - start.x))
    return Arrow(
        f"M0 -4H{length - 20}v-8l20 12l-20 12v-8H0a4 4 0 0 1 0 -8z",
        f"translate({start.x} {start.y}) rotate({round(angle, 1):g})",
    )


def _edge(column: int) -> int:
    return SIDE + column * COLUMN + (0 if column < 6 else BAR_WIDTH)


def _inward(top: bool, depth: int) -> int:
    return END + depth if top else HEIGHT - END - depth


@dataclass(frozen=True)
class Layout:
    seat: int
    """Who sits at the bottom."""
    mirrored: bool

    @property
    def middle(self) -> Spot:
        return Spot(self._across(_edge(6) - BAR_WIDTH // 2), HEIGHT // 2)

    def half(self, home: bool) -> Box:
        return self._half_centre(home).box(6 * COLUMN, FIELD)

    def corners(self, point: int) -> list[Spot]:
        x, top, reach = self._point_x(point), point > 12, COLUMN // 2 - 1
        base, tip = _inward(top, 0), _inward(top, round(FIELD * 0.41))
        return [Spot(x - reach, base), Spot(x, tip), Spot(x + reach, base)]

    def triangle(self, point: int) -> str:
        return " ".join(f"{x},{y}" for x, y in self.corners(point))

    def number(self, point: int) -> Spot:
        return Spot(self._point_x(point), _inward(point > 12, -END // 2))

    def box(self, place: int) -> Box:
        """The room that belongs to one of the bottom player's places."""
        if place == OFF:
            return self.tray(self.seat)
        x, width = (self.middle.x, BAR_WIDTH) if place == BAR else (self._point_x(place), COLUMN)
        return Spot(x, _inward(place > 12, FIELD // 4)).box(width, FIELD // 2)

    def tray(self, seat: int) -> Box:
        return self._tray_centre(seat).box(44, TRAY)

    def slot(self, seat: int, place: int, index: int) -> Spot:
        row = min(index, capacity(place) - 1)
        down = 1 if seat == self.seat else -1
        if place == BAR:
            return Spot(self.middle.x, self.middle.y - down * (48 + row * CHECKER))
        if place == OFF:
            x, y = self._tray_centre(seat)
            return Spot(x, y + down * (TRAY // 2 - 3 - SLAB // 2 - row * SLAB))
        point = place if seat == self.seat else BAR - place
        return Spot(self._point_x(point), _inward(point > 12, 21 + row * CHECKER))

    def die(self, seat: int, index: int, count: int) -> Spot:
        x, y = self._half_centre(seat == self.seat)
        return Spot(x + (2 * index - count + 1) * 28, y)

    def cube(self, owner: int | None, offered: bool) -> Spot:
        if offered:
            return self.middle
        if owner is None:
            return Spot(self._across(WIDTH - 35), _inward(True, 22))
        return Spot(self.middle.x, _inward(owner != self.seat, 24))

    def horseshoe(self, seat: int) -> str:
        home, bend, far = (self._point_x(point) for point in (1, 10, 12))
        start, end = _inward(seat == self.seat, 130), _inward(seat != self.seat, 130)
        back = 22 if bend > home else -22
        curve = f"C{far} {start} {far} {end} {bend} {end}"
        return f"M{home} {start}H{bend}{curve}H{home}m{back} -18l{-back} 18l{back} 18"

    def caption(self, quadrant: int) -> Spot:
        x, y = self._half_centre(quadrant in (1, 4))
        return Spot(x, y + (-16 if quadrant > 2 else 16))

    def _across(self, x: int) -> int:
        return WIDTH - x if self.mirrored else x

    def _point_x(self, point: int) -> int:
        return self._across(_edge(point - 13 if point > 12 else 12 - point) + COLUMN // 2)

    def _half_centre(self, home: bool) -> Spot:
        return Spot(self._across(_edge(9 if home else 3)), HEIGHT // 2)

    def _tray_centre(self, seat: int) -> Spot:
        top = seat != self.seat
        return Spot(self._across(WIDTH - 35), _inward(top, TRAY // 2 + (58 if top else 0)))
