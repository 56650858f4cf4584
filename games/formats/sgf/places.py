"""SGF's letters for the places on the board. `a` to `x` are White's points 1 to 24."""

from games.rules.position import BAR, OFF

COLOURS = "WB"
"""By seat."""

_POINTS = "abcdefghijklmnopqrstuvwx"
_LETTERS = (f"z{_POINTS}y", f"z{_POINTS[::-1]}y")


def letter_of(point: int, seat: int) -> str:
    assert OFF <= point <= BAR
    return _LETTERS[seat][point]


def point_of(letter: str, seat: int) -> int:
    """In this seat's own numbering."""
    return _LETTERS[seat].index(letter)
