"""The board in templates: what a live one needs, and diagrams that need no JavaScript."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django import template
from django.utils.translation import gettext as _

from games import diagram
from games.rules.plays import dice_to_play
from games.rules.position import BAR, OFF, START, Dice, Position, Side, Step
from games.rules.state import SEATS, Cube
from games.wording import RULES

register = template.Library()

Piece = dict[str, Any]
POINTS = range(1, BAR)


@register.inclusion_tag("board/data.html")
def board_data() -> dict[str, Any]:
    """The drawings, sentences and live region that a page's boards share. Use it once."""
    return {"rules": {rule.value: str(sentence) for rule, sentence in RULES.items()}}


@register.inclusion_tag("board/diagram.html")
def board_diagram(
    position: Position = START,
    *,
    seat: int = 0,
    turn: int | None = None,
    dice: Dice | None = None,
    cube: Cube | None = None,
    offered: bool = False,
    arrows: Iterable[tuple[int, int]] | None = None,
    tints: Mapping[str, Iterable[int]] | None = None,
    path: int | None = None,
    captions: Mapping[int, str] | None = None,
    numbering: str = "bottom",
    trays: bool = True,
    mirrored: bool = False,
    label: str = "",
) -> dict[str, Any]:
    """A position, given as seat 0 sees it, with `seat` at the bottom and `turn` to play.

    The options are those of the browser's scene (static/js/board/scene.js).
    """
    layout = diagram.Layout(seat, mirrored)
    mover = seat if turn is None else turn
    return {
        "label": label or _describe(position.seen_by(seat)),
        "width": diagram.WIDTH,
        "height": diagram.HEIGHT,
        "hinge": layout.middle.x,
        "halves": [layout.half(False), layout.half(True)],
        "triangles": [layout.triangle(point) for point in POINTS],
        "trays": [layout.tray(owner) for owner in SEATS],
        "numbers": [
            (BAR - point if numbering == "top" else point, layout.number(point))
            for point in POINTS
            if numbering != "none"
        ],
        "tints": [
            (tone, layout.box(point)) for tone, points in (tints or {}).items() for point in points
        ],
        "dice": _dice(layout, mover, dice) if dice else [],
        "checkers": list(_checkers(layout, position, trays)),
        "path": path in SEATS and layout.horseshoe(path or 0),
        "captions": [(words, layout.caption(part)) for part, words in (captions or {}).items()],
        "arrows": list(_arrows(layout, position.seen_by(mover), mover, arrows or ())),
        "cube": cube and _cube(layout, cube, offered),
    }


def _checkers(layout: diagram.Layout, position: Position, trays: bool) -> Iterator[Piece]:
    for seat, side in enumerate(position):
        for place in range(OFF if trays else 1, BAR + 1):
            count = side[place]
            for index in range(count):
                piled = index == count - 1 and count > diagram.capacity(place)
                yield layout.slot(seat, place, index)._asdict() | {
                    "seat": seat,
                    "classes": "is-off" if place == OFF else "",
                    "count": count if piled else "",
                }


def _dice(layout: diagram.Layout, seat: int, dice: Dice) -> list[Piece]:
    faces = dice_to_play(dice) if dice[0] == dice[1] else dice
    return [
        layout.die(seat, index, len(faces))._asdict() | {"seat": seat, "face": face}
        for index, face in enumerate(faces)
    ]


def _cube(layout: diagram.Layout, cube: Cube, offered: bool) -> Piece:
    face = 64 if cube.value == 1 else cube.value
    return layout.cube(cube.owner, offered)._asdict() | {"face": face, "offered": offered}


def _arrows(
    layout: diagram.Layout, position: Position, seat: int, steps: Iterable[tuple[int, int]]
) -> Iterator[diagram.Arrow]:
    for origin, target in steps:
        start = layout.slot(seat, origin, max(position.mine[origin] - 1, 0))
        yield diagram.arrow(start, layout.slot(seat, target, position.mine[target]))
        position = position.after(Step(origin, target))


def _describe(position: Position) -> str:
    bottom, top = _("Bottom player"), _("Top player")
    return (
        f"{bottom}: {_describe_side(position.mine, far=False)}. "
        f"{top}: {_describe_side(position.theirs, far=True)}."
    )


def _describe_side(side: Side, *, far: bool) -> str:
    ends = {OFF: _("%(count)s off the board"), BAR: _("%(count)s on the bar")}
    return ", ".join(
        ends.get(place, _("%(count)s on point %(point)s"))
        % {"count": side[place], "point": BAR - place if far else place}
        for place in range(BAR, OFF - 1, -1)
        if side[place]
    )
