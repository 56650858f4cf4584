"""The design tokens meet WCAG AA in both themes."""

import re

import pytest

from accounts.preferences import BOARDS
from tests.programs import ROOT

TOKENS = {
    name: (light, dark)
    for name, light, dark in re.findall(
        r"--([\w-]+): var\(--light, #(\w{6})\) var\(--dark, #(\w{6})\)",
        (ROOT / "static/css/tokens.css").read_text(),
    )
}
GROUNDS = ("paper", "surface", "sunken")
TONES = ("accent", "good", "warn", "bad")
TEXT = [
    *((text, ground) for text in ("ink", "muted", *TONES) for ground in GROUNDS),
    *((text, f"{tone}-soft") for tone in TONES for text in (tone, "ink", "muted")),
    ("on-accent", "accent"),
    ("on-accent", "accent-strong"),
]
OUTLINES = [(outline, ground) for outline in ("line-strong", "focus") for ground in GROUNDS]


def luminance(colour):
    channels = [value / 255 for value in bytes.fromhex(colour)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def contrast(pair, theme):
    darker, lighter = sorted(luminance(TOKENS[name][theme]) for name in pair)
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", [0, 1], ids=["light", "dark"])
@pytest.mark.parametrize(("pairs", "least"), [(TEXT, 4.5), (OUTLINES, 3)], ids=["text", "outlines"])
def test_contrast(pairs, least, theme):
    assert [pair for pair in pairs if contrast(pair, theme) < least] == []


def board_colours(board):
    styles = (ROOT / "static/css/board.css").read_text()
    [block] = re.findall(rf'\[data-board="{board}"\] \{{([^}}]*)', styles)
    found = re.findall(r"--board-([\w-]+): #(\w{6});", block)
    return {name: luminance(colour) + 0.05 for name, colour in found}


@pytest.mark.parametrize("board", BOARDS)
def test_a_boards_checkers_differ_in_lightness_and_stand_out_from_it(board):
    light = board_colours(board)

    def ratio(*names):
        return max(map(light.get, names)) / min(map(light.get, names))

    assert light.keys() == board_colours("cafe").keys()
    assert light["ivory"] / light["ebony"] >= 12
    assert ratio("numbers", "frame") >= 4.5
    least = 3 if board == "contrast" else 2
    for checker in ("ivory", "ebony"):
        for ground in ("felt", "point", "point-odd", "frame"):
            assert max(ratio(checker, ground), ratio(f"{checker}-rim", ground)) >= least
