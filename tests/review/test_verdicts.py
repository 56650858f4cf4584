"""How a verdict's numbers are written."""

import pytest
from django.template.defaultfilters import floatformat
from django.template.loader import render_to_string
from django.utils import translation

from games.engine.results import Chances
from games.templatetags.verdicts import cost, plays_table, signed
from tests.engine.positions import facing
from tests.review.sample import words


@pytest.mark.parametrize(
    ("value", "written"), [(0.211, "+0,211"), (-0.0225, "−0,023"), (-0.0004, "0,000")]
)
def test_a_signed_number(value, written):
    with translation.override("es"):
        assert signed(value) == written


def test_a_loss_is_rounded_alike_wherever_it_stands():
    for loss in (step / 10_000 for step in range(5, 1000)):
        assert cost(loss) == f"−{floatformat(loss, 3)}"


def verdict(lose_gammon, length=5):
    """A blunder that wins as often as the best play, and that no fact of the board explains."""
    chances = dict.fromkeys(["win_gammon", "win_backgammon", "lose_gammon"], 0.1)
    chances |= {"win": 0.5, "lose_backgammon": 0.014}
    best = {"steps": [[13, 8]], "equity": 0, "loss": 0, "chances": chances, "plies": 3}
    played = best | {"loss": 0.09, "chances": chances | {"lose_gammon": lose_gammon}}
    grade = {"seat": 0, "loss": 0.09, "mark": "blunder", "plays": [best, played], "played": 1}
    context = {"state": facing(dice=(3, 2), length=length), "grade": grade}
    with translation.override("en"):
        return words(render_to_string("review/verdict.html", context))


def test_only_a_computed_cause_is_named():
    assert "losing a gammon is 11.5% after this play, and 10% after the best" in verdict(0.115)
    assert "Equity lost: 0.090. Learn more: " in verdict(0.1)
    assert "Equity lost: 0.090. Learn more: " in verdict(0.115, length=1)


def test_the_table_shows_backgammons():
    assert "+10.0 −10.0 +10.0 −1.4" in verdict(0.1)


def test_plays_of_a_lower_depth_are_set_apart():
    chances = dict.fromkeys(Chances.__annotations__, 0.1)
    plays = [
        {"steps": [[13, target]], "equity": -loss, "loss": loss, "chances": chances, "plies": plies}
        for target, loss, plies in [(8, 0, 3), (9, 0.01, 1), (10, 0.03, 3)]
    ]
    with translation.override("en"):
        said = words(render_to_string("review/plays.html", plays_table(facing(dice=(3, 2)), plays)))
    parts = ["(3-ply)", "13/8", "13/10", "Only 1-ply, so not directly comparable", "13/9", "≈"]
    assert sorted(parts, key=said.index) == parts
