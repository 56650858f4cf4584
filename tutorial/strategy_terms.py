"""The glossary's terms of strategy and analysis."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from .course.words import Words

STRATEGY_TERMS: tuple[tuple[Words, Words], ...] = (
    (
        pgettext_lazy("glossary", "advanced anchor"),
        _("An anchor on your 20 or 21 point, which is hard to block."),
    ),
    (
        pgettext_lazy("glossary", "back checker"),
        _("A checker that is still in or near your opponent’s home board."),
    ),
    (
        pgettext_lazy("glossary", "back game"),
        _(
            "The plan of a player far behind in the race: to hold two anchors and wait for a late "
            "hit."
        ),
    ),
    (
        pgettext_lazy("glossary", "blitz"),
        _(
            "An attack on blots in your home board, which aims to close it before they can make "
            "an anchor."
        ),
    ),
    (
        pgettext_lazy("glossary", "builder"),
        _("A checker placed where it can help to make a point on a later roll."),
    ),
    (
        pgettext_lazy("glossary", "contact"),
        _(
            "There is contact as long as the two sides have not wholly passed each other, so a "
            "hit is still possible."
        ),
    ),
    (
        pgettext_lazy("glossary", "direct shot"),
        _("A chance to hit a blot that is six points away or fewer, so that one die is enough."),
    ),
    (
        pgettext_lazy("glossary", "equity"),
        _(
            "What a position is worth: the points that you would win or lose from it on average, "
            "for each unit of the cube."
        ),
    ),
    (
        pgettext_lazy("glossary", "error"),
        _("A decision that loses at least 0.020 of equity. From 0.080 it is a blunder."),
    ),
    (pgettext_lazy("glossary", "gap"), _("An empty point between points that you occupy.")),
    (
        pgettext_lazy("glossary", "holding game"),
        _(
            "The plan of a player behind in the race: to keep one anchor and wait for a shot or a "
            "large roll."
        ),
    ),
    (
        pgettext_lazy("glossary", "indirect shot"),
        _("A chance to hit a blot that is more than six points away, which takes both dice."),
    ),
    (
        pgettext_lazy("glossary", "match equity"),
        _("Your chance of winning the whole match from a given score."),
    ),
    (
        pgettext_lazy("glossary", "money play"),
        _("Games with no match score, in which every point is worth the same."),
    ),
    (
        pgettext_lazy("glossary", "performance rating (PR)"),
        _("The equity that a player loses in an average decision, times 500. Lower is better."),
    ),
    (pgettext_lazy("glossary", "pip"), _("The unit of distance: one point along the board.")),
    (
        pgettext_lazy("glossary", "shot"),
        _("A chance to hit a blot. Shots are counted by how many of the 36 rolls hit."),
    ),
    (
        pgettext_lazy("glossary", "slot"),
        _("To put one checker on a point that you want, hoping to add a second on your next turn."),
    ),
    (
        pgettext_lazy("glossary", "spare checker"),
        _("A checker that can leave a point while two others go on holding it."),
    ),
    (
        pgettext_lazy("glossary", "split"),
        _("To move one of your two back checkers, so that they stand on different points."),
    ),
    (
        pgettext_lazy("glossary", "take point"),
        _("The least chance of winning with which it is right to take a double."),
    ),
    (
        pgettext_lazy("glossary", "tempo hit"),
        _("A hit whose purpose is to make your opponent spend half a roll on entering."),
    ),
    (
        pgettext_lazy("glossary", "timing"),
        _("How many pips you can still play before you must give up a point that you need."),
    ),
    (
        pgettext_lazy("glossary", "too good to double"),
        _(
            "Said of a position in which playing on for a gammon is worth more than the point "
            "that a drop would give you."
        ),
    ),
)
