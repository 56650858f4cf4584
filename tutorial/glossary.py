"""The game's terms, in every language of the site."""

from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.urls import reverse
from django.utils import translation
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from .course.lesson import Lesson, lessons_of_both_courses
from .course.parts import Text
from .course.words import MARKED_TERM, Words, term_key
from .strategy_terms import STRATEGY_TERMS

TERMS: tuple[tuple[Words, Words], ...] = (
    *STRATEGY_TERMS,
    (
        pgettext_lazy("glossary", "automatic double"),
        _(
            "An optional rule that doubles a game’s value when the opening roll is a tie. Tavlino "
            "does not use it."
        ),
    ),
    (
        pgettext_lazy("glossary", "beaver"),
        _(
            "An optional rule of money play: a player who is doubled redoubles at once and keeps "
            "the cube. Tavlino does not use it."
        ),
    ),
    (
        pgettext_lazy("glossary", "cube owner"),
        _("The player who took the last double, and the only one who may double next."),
    ),
    (
        pgettext_lazy("glossary", "Jacoby rule"),
        _(
            "An optional rule of money play: gammons count only once someone has doubled. Tavlino "
            "does not use it."
        ),
    ),
    (
        pgettext_lazy("glossary", "make a point"),
        _("To put two of your checkers on a point, so that your opponent cannot land there."),
    ),
    (
        pgettext_lazy("glossary", "reveal"),
        _("To show a seed after the match, so that anyone can check the rolls."),
    ),
    (
        pgettext_lazy("glossary", "sealed dice"),
        _("Dice that nobody, not even the server, can know before they are rolled."),
    ),
    (
        pgettext_lazy("glossary", "anchor"),
        _("A point that you hold in your opponent’s home board."),
    ),
    (
        pgettext_lazy("glossary", "backgammon"),
        _(
            "A gammon with a checker left on the bar or in the winner’s home board. It counts "
            "triple."
        ),
    ),
    (
        pgettext_lazy("glossary", "bar"),
        _("The strip down the middle of the board, where hit checkers wait."),
    ),
    (
        pgettext_lazy("glossary", "bear off"),
        _("To take checkers off the board, once all are home."),
    ),
    (pgettext_lazy("glossary", "blocked point"), _("A point with two or more enemy checkers.")),
    (pgettext_lazy("glossary", "blot"), _("A checker alone on a point, which can be hit.")),
    (pgettext_lazy("glossary", "blunder"), _("A decision much worse than the best one.")),
    (pgettext_lazy("glossary", "checker"), _("One of a player’s 15 pieces.")),
    (
        pgettext_lazy("glossary", "closed board"),
        _("A home board with all six points made, where nothing can enter."),
    ),
    (
        pgettext_lazy("glossary", "commitment"),
        _("A seed’s fingerprint, published before the match."),
    ),
    (
        pgettext_lazy("glossary", "Crawford game"),
        _("The game with no cube, just after a player first comes within one point of the match."),
    ),
    (
        pgettext_lazy("glossary", "dead cube"),
        _("A cube that is already enough to win you the match."),
    ),
    (pgettext_lazy("glossary", "delay"), _("The seconds of each turn that cost no reserve time.")),
    (pgettext_lazy("glossary", "double"), _("To offer to play on for twice the game’s value.")),
    (pgettext_lazy("glossary", "doublets"), _("Two equal dice, which give four moves.")),
    (
        pgettext_lazy("glossary", "doubling cube"),
        _("The large die that shows what the game’s result is multiplied by."),
    ),
    (
        pgettext_lazy("glossary", "drop"),
        _("To refuse a double, and lose the game at its present value."),
    ),
    (
        pgettext_lazy("glossary", "enter"),
        _("To bring a checker from the bar into your opponent’s home board."),
    ),
    (
        pgettext_lazy("glossary", "fingerprint"),
        _("A code that identifies a seed without giving it away."),
    ),
    (pgettext_lazy("glossary", "game"), _("One race to bear off, from the starting position.")),
    (
        pgettext_lazy("glossary", "gammon"),
        _("A win before the loser has borne off a checker. It counts double."),
    ),
    (pgettext_lazy("glossary", "hit"), _("To land on a blot and send it to the bar.")),
    (pgettext_lazy("glossary", "home board"), _("Your points 1 to 6.")),
    (pgettext_lazy("glossary", "match"), _("Games played until someone has the agreed points.")),
    (pgettext_lazy("glossary", "midpoint"), _("Your 13 point.")),
    (pgettext_lazy("glossary", "move"), _("What one checker does with one die.")),
    (pgettext_lazy("glossary", "open point"), _("A point with at most one enemy checker.")),
    (
        pgettext_lazy("glossary", "opening roll"),
        _("One die for each player, to decide who starts."),
    ),
    (pgettext_lazy("glossary", "outer board"), _("Your points 7 to 12.")),
    (
        pgettext_lazy("glossary", "pip count"),
        _("The total distance that your checkers have left to go."),
    ),
    (pgettext_lazy("glossary", "play"), _("All the moves of one turn.")),
    (
        pgettext_lazy("glossary", "point"),
        _("One of the board’s 24 triangles. Also the unit of the score."),
    ),
    (pgettext_lazy("glossary", "prime"), _("Several points in a row, all made by one player.")),
    (pgettext_lazy("glossary", "quadrant"), _("A quarter of the board: six points.")),
    (
        pgettext_lazy("glossary", "race"),
        _("The contest to get home first; all that is left once nobody can be hit."),
    ),
    (pgettext_lazy("glossary", "redouble"), _("To double with a cube that you own.")),
    (
        pgettext_lazy("glossary", "reserve time"),
        _("Your time for the whole match, used once a turn’s delay is over."),
    ),
    (pgettext_lazy("glossary", "resign"), _("To give up a game or the match before its end.")),
    (pgettext_lazy("glossary", "roll"), _("The two dice of a turn.")),
    (
        pgettext_lazy("glossary", "seed"),
        _("A secret random number from which the rolls are calculated."),
    ),
    (pgettext_lazy("glossary", "single game"), _("A win after the loser has borne off a checker.")),
    (pgettext_lazy("glossary", "take"), _("To accept a double, and with it the cube.")),
)


class Entry(NamedTuple):
    term: str
    meaning: Words
    elsewhere: list[tuple[str, str, str]]
    """The code, the name and the term of each other language."""
    key: str = ""
    lesson: Lesson | None = None
    """The first one that defines it."""


@cache
def terms() -> dict[str, Words]:
    """By key: the slug of the English term, which names its anchor in every language."""
    return {_key(term): term for term, _meaning in TERMS}


def address(key: str) -> str:
    return reverse("glossary", fragment=f"term-{key}")


def entries() -> list[Entry]:
    """In the reader's language, and in its alphabetical order."""
    others = [each for each in settings.LANGUAGES if each[0] != translation.get_language()]
    found = [
        Entry(
            str(term),
            meaning,
            [(code, name, _in(code, term)) for code, name in others],
            key := _key(term),
            _first_lessons().get(key),
        )
        for term, meaning in TERMS
    ]
    return sorted(found, key=lambda entry: slugify(entry.term))


@cache
def _first_lessons() -> dict[str, Lesson]:
    return {
        term_key(marked): lesson
        for lesson in reversed(lessons_of_both_courses().values())
        for part in lesson.parts
        if isinstance(part, Text)
        for marked in MARKED_TERM.finditer(_in("en", part.words))
    }


def _key(term: Words) -> str:
    return slugify(_in("en", term))


def _in(language: str, words: Words) -> str:
    with translation.override(language):
        return str(words)
