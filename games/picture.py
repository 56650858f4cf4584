"""A position as a PNG, at the size that link previews take. It is the same in every language."""

from functools import cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from . import diagram
from .diagram import Box, Layout, Spot
from .rules.plays import dice_to_play
from .rules.position import BAR, OFF, pips
from .rules.state import SEATS, MatchState, Phase

WIDTH, HEIGHT = 1200, 630

_OVERSAMPLING = 2
"""Pillow does not smooth edges, so the picture is drawn larger and then reduced."""
_SCALE = 1.15 * _OVERSAMPLING
_LEFT = (_OVERSAMPLING * WIDTH - _SCALE * diagram.WIDTH) / 2
_TOP = (_OVERSAMPLING * HEIGHT - _SCALE * diagram.HEIGHT) / 2
_MARGIN_CENTRE = 97

# The colours of static/css/board.css and tokens.css.
_PAPER, _INK, _MUTED, _ACCENT = "#f6f0e4", "#28211a", "#665a4c", "#a03d1c"
_FRAME, _EDGE, _RECESS, _NUMBERS, _FELT = "#4a3123", "#6b4a35", "#2a1a12", "#e2cdae", "#225547"
_POINTS = ("#c9b78f", "#a8573f")
_CUBE, _CUBE_RIM, _CUBE_INK, _GOLD = "#f3e2b8", "#a8843c", "#6d2016", "#ffc94d"


class _Colours(NamedTuple):
    body: str
    rim: str
    dish: str
    ink: str


_SIDES = (
    _Colours("#fbf5e6", "#8a7a5a", "#eee3c9", "#2a2320"),
    _Colours("#232124", "#9b938c", "#161517", "#fbf5e6"),
)
_PIPS = {
    (0, 0): (1, 3, 5),
    (1, -1): (2, 3, 4, 5, 6),
    (1, 1): (4, 5, 6),
    (1, 0): (6,),
}
"""Where a pip and the one opposite it lie, and on which faces."""


def draw_position(state: MatchState, seat: int = 0) -> bytes:
    """The board with `seat` at the bottom, its dice and cube, and each side's score and pips."""
    canvas, layout = _Canvas(), Layout(seat, mirrored=False)
    _draw_scenery(canvas, layout)
    for owner in SEATS:
        _draw_checkers(canvas, layout, state, owner)
        _draw_standing(canvas, layout, state, owner)
    if state.turn is not None and state.dice:
        faces = dice_to_play(state.dice)
        for index, face in enumerate(faces):
            _draw_die(canvas, layout.die(state.turn, index, len(faces)), face, state.turn)
    if state.cube_in_play and not state.crawford:
        _draw_cube(canvas, layout, state)
    return canvas.png()


class _Canvas:
    """Takes the units of `games.diagram`, with the board in the middle of the picture."""

    def __init__(self) -> None:
        self._image = Image.new("RGB", (_OVERSAMPLING * WIDTH, _OVERSAMPLING * HEIGHT), _PAPER)
        self._pen = ImageDraw.Draw(self._image)

    def box(self, box: Box, fill: str | None, rim: str, radius: int = 0, line: float = 1.3) -> None:
        corners = (*_at(box.x, box.y), *_at(box.x + box.width, box.y + box.height))
        self._pen.rounded_rectangle(
            corners, round(_SCALE * radius), fill, rim, round(_SCALE * line)
        )

    def disc(self, centre: Spot, radius: float, fill: str, rim: str | None = None) -> None:
        self._pen.circle(_at(*centre), _SCALE * radius, fill, rim, round(_SCALE * 1.3))

    def polygon(self, corners: list[Spot], fill: str) -> None:
        self._pen.polygon([_at(*corner) for corner in corners], fill)

    def text(self, centre: Spot, text: object, size: int, fill: str) -> None:
        self._pen.text(_at(*centre), str(text), fill, _font(size), "mm", stroke_width=size / 30)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.reduce(_OVERSAMPLING).save(file, "PNG", compress_level=3)
        return file.getvalue()


def _at(x: int, y: int) -> tuple[int, int]:
    return round(_LEFT + _SCALE * x), round(_TOP + _SCALE * y)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(_SCALE * size)


def _draw_scenery(canvas: _Canvas, layout: Layout) -> None:
    canvas.text(Spot(-_MARGIN_CENTRE, diagram.HEIGHT // 2), "Tavlino", 40, _ACCENT)
    canvas.box(Box(0, 0, diagram.WIDTH, diagram.HEIGHT), _FRAME, _EDGE, 12)
    canvas.box(Box(layout.middle.x, 0, 1, diagram.HEIGHT), _RECESS, _RECESS)
    halves = [layout.half(home) for home in (False, True)]
    for half in halves:
        canvas.box(half, _FELT, _FELT)
    for point in range(1, BAR):
        canvas.polygon(layout.corners(point), _POINTS[point % 2])
        canvas.text(layout.number(point), point, 16, _NUMBERS)
    for half in halves:
        canvas.box(half, None, _RECESS)
    for seat in SEATS:
        canvas.box(layout.tray(seat), _RECESS, _EDGE, 5)


def _draw_checkers(canvas: _Canvas, layout: Layout, state: MatchState, seat: int) -> None:
    colours = _SIDES[seat]
    for place, count in enumerate(state.position[seat]):
        for index in range(min(count, diagram.capacity(place))):
            spot = layout.slot(seat, place, index)
            if place == OFF:
                canvas.box(spot.box(38, 8), colours.body, colours.rim, 3, line=0.8)
            else:
                canvas.disc(spot, 19.5, colours.body, colours.rim)
                canvas.disc(spot, 12, colours.dish)
        if count > diagram.capacity(place):
            canvas.text(layout.slot(seat, place, count), count, 20, colours.ink)


def _draw_standing(canvas: _Canvas, layout: Layout, state: MatchState, seat: int) -> None:
    x, y = diagram.WIDTH + _MARGIN_CENTRE, diagram.HEIGHT - 130 if seat == layout.seat else 50
    if seat == state.awaited:
        canvas.disc(Spot(x, y), 26, _ACCENT)
        canvas.disc(Spot(x, y), 23, _PAPER)
    canvas.disc(Spot(x, y), 19.5, _SIDES[seat].body, _SIDES[seat].rim)
    count = pips(state.position[seat])
    lines = [(f"{count} pips" if count != 1 else "1 pip", 22, _MUTED)]
    if state.length:
        lines.insert(0, (f"{state.score[seat]} / {state.length}", 32, _INK))
    for row, line in enumerate(lines):
        canvas.text(Spot(x, y + 52 + 36 * row), *line)


def _draw_die(canvas: _Canvas, centre: Spot, face: int, seat: int) -> None:
    canvas.box(centre.box(46, 46), _SIDES[seat].body, _SIDES[seat].rim, 10)
    for (across, down), faces in _PIPS.items():
        for reach in (12, -12) if face in faces else ():
            pip = Spot(centre.x + reach * across, centre.y + reach * down)
            canvas.disc(pip, 4.4, _SIDES[seat].ink)


def _draw_cube(canvas: _Canvas, layout: Layout, state: MatchState) -> None:
    offered = state.phase is Phase.DOUBLED
    value, centre = state.cube.value * (1 + offered), layout.cube(state.cube.owner, offered)
    canvas.box(centre.box(42, 42), _CUBE, _GOLD if offered else _CUBE_RIM, 7)
    canvas.text(centre, 64 if value == 1 else value, 24 if value < 100 else 13, _CUBE_INK)
