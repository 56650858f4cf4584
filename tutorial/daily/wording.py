"""A puzzle's explanation, in the reader's language."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.facts.plays import explain_play, steps_of
from games.formats.notation import write_play
from games.review_wording import sentence
from tutorial.practice.stock import Solved

from .lures import Lure, temptation

_LURES = {
    Lure.HITS: _("The obvious play is tempting because it hits on the %(point)s point."),
    Lure.MAKES_POINT: _("The obvious play is tempting because it makes the %(point)s point."),
    Lure.IS_SAFE: _(
        "The obvious play is tempting because the opponent then has no roll that hits."
    ),
    Lure.IS_SAFER: _(
        "The obvious play is tempting because the opponent then hits with %(obvious)s of the "
        "36 rolls, against %(best)s after the best play."
    ),
}


def explanation(puzzle: Solved) -> dict[str, Any]:
    state, obvious, best = puzzle.state, puzzle.plays[puzzle.obvious], puzzle.plays[0]
    tempts, reasons = temptation(puzzle), explain_play(state, obvious, best)
    return {
        "best": best | {"notation": write_play(state.position, steps_of(best))},
        "obvious": obvious | {"notation": write_play(state.position, steps_of(obvious))},
        "lure": str(_LURES[tempts.lure]) % tempts.numbers if tempts else "",
        "reasons": " ".join(map(sentence, reasons)),
        "facts": [reason.fact for reason in reasons],
    }
