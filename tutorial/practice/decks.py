"""The decks of positions. A player's own blunders are a deck too, kept in their own table."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from .stock import Collection

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

SAVED = "saved"


class Deck(NamedTuple):
    title: "StrOrPromise"
    summary: "StrOrPromise"


BLUNDER_DECK = Deck(
    _("My blunders"),
    _("The blunders of your finished matches come back here as positions to solve."),
)
SAVED_DECK = Deck(
    _("Saved positions"), _("The positions that you save from a review or from the analysis board.")
)
STOCK_DECKS = {
    Collection.OPENINGS: Deck(
        _("Opening rolls and replies"),
        _("The fifteen opening rolls, and then every reply to the best play of each."),
    ),
    Collection.MIDDLE_GAME: Deck(
        _("Middle-game plans"), _("Attacks, primes, holding games and back games.")
    ),
    Collection.CUBE: Deck(
        _("Cube decisions"), _("Double or wait, take or drop, at many match scores.")
    ),
    Collection.RACES: Deck(
        _("Races and bearing off"),
        _("Bring your checkers home, bear them off and handle the cube in a race."),
    ),
}
