"""How a verdict's numbers are written."""

import pytest
from django.template.defaultfilters import floatformat
from django.template.loader import render_to_string
from django.utils import translation

from games.templatetags.verdicts import cost, signed


@pytest.mark.parametrize(
    ("value", "written"), [(0.211, "+0,211"), (-0.0225, "−0,023"), (-0.0004, "0,000")]
)
def test_a_signed_number(value, written):
    with translation.override("es"):
        assert signed(value) == written


def test_a_loss_is_rounded_alike_wherever_it_stands():
    for loss in (step / 10_000 for step in range(5, 1000)):
        assert cost(loss) == f"−{floatformat(loss, 3)}"


@pytest.mark.parametrize(("played", "is_said"), [(0.52, False), (0.5399, True), (0.55, True)])
def test_a_mistake_that_wins_as_often_says_where_it_loses(played, is_said):
    shown = {"judged": {"wins": {"played": played, "best": 0.54}}, "grade": {"loss": 0.03}}
    with translation.override("en"):
        assert (
            "in gammons or in the cube" in render_to_string("review/why.html", shown)
        ) is is_said
