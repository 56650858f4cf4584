"""The rules on one page."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from .course.parts import Diagram
from .course.words import Words
from .rulebook import checkers, scoring
from .rulebook.rule import Rule


class Section(NamedTuple):
    slug: str
    title: Words
    rules: tuple[Words, ...]
    diagram: Diagram | None = None
    """The first among its examples."""
    illustrated: tuple[Rule, ...] = ()
    """The rules again, each with its title and its example."""


def _section(slug: str, title: Words, rules: tuple[Rule, ...]) -> Section:
    diagrams = (rule.example for rule in rules if isinstance(rule.example, Diagram))
    return Section(slug, title, tuple(rule.words for rule in rules), next(diagrams, None), rules)


SECTIONS = (
    _section("board", _("The aim and the board"), checkers.BOARD),
    _section("moving", _("Moving"), checkers.MOVING),
    _section("hitting", _("Hitting and entering"), checkers.HITTING),
    _section("bearing-off", _("Bearing off"), checkers.BEARING_OFF),
    _section("result", _("Single, gammon and backgammon"), scoring.RESULT),
    _section("cube", _("The doubling cube"), scoring.CUBE),
    _section("matches", _("Matches and the Crawford rule"), scoring.MATCHES),
    _section("resigning", _("Resigning and clocks"), scoring.RESIGNING),
)
