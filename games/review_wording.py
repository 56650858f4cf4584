"""The engine's findings, in the reader's language."""

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy, pgettext, pgettext_lazy

from .engine.summary import Band
from .engine.validation import Flaw
from .facts.reasons import Fact, Reason

FACTS = {
    Fact.HITS: _("The best play hits the blot on the %(point)s point."),
    Fact.HITS_FEWER: _("The best play hits %(best)s checkers; this one hits %(played)s."),
    Fact.NEEDLESS_SHOTS: _(
        "After this play the opponent can hit with %(played)s of the 36 rolls; "
        "after the best play, with none."
    ),
    Fact.MORE_SHOTS: _(
        "After this play the opponent can hit with %(played)s of the 36 rolls; "
        "after the best play, with %(best)s."
    ),
    Fact.MAKES_POINT: _("The best play makes the %(point)s point."),
    Fact.MAKES_ANCHOR: _(
        "The best play makes an anchor, a safe place in the opponent's home, "
        "on the %(point)s point."
    ),
    Fact.GIVES_UP_POINT: _("This play gives up the %(point)s point, which the best play keeps."),
    Fact.GIVES_UP_ANCHOR: _(
        "This play gives up the anchor on the %(point)s point, which the best play keeps."
    ),
    Fact.SHORTER_PRIME: _(
        "The best play blocks %(best)s points in a row; this one blocks only %(played)s."
    ),
    Fact.STAYS_WHILE_AHEAD: ngettext_lazy(
        "The best play gets past the opponent with a lead in the race: "
        "%(mine)s pip to go against %(theirs)s.",
        "The best play gets past the opponent with a lead in the race: "
        "%(mine)s pips to go against %(theirs)s.",
        "mine",
    ),
    Fact.RUNS_WHILE_BEHIND: _(
        "This play gives up every chance to hit while behind in the race: "
        "%(mine)s pips to go against %(theirs)s."
    ),
    Fact.BEARS_OFF_FEWER: _(
        "The best play brings the checkers borne off to %(best)s; this one, to %(played)s."
    ),
    Fact.FEWER_HOME: _(
        "The best play brings the checkers at home to %(best)s; this one, to %(played)s."
    ),
    Fact.RISKS_GAMMON: _(
        "The risk of losing a gammon is %(played)s after this play, and %(best)s after the best."
    ),
    Fact.WINS_FEWER_GAMMONS: _(
        "The chance of winning a gammon is %(played)s after this play, and %(best)s after the best."
    ),
    Fact.RISKS_BACKGAMMON: _(
        "The risk of losing a backgammon is %(played)s after this play, "
        "and %(best)s after the best."
    ),
    Fact.WINS_FEWER_BACKGAMMONS: _(
        "The chance of winning a backgammon is %(played)s after this play, "
        "and %(best)s after the best."
    ),
    Fact.ENOUGH_TO_TAKE: _(
        "Here a take needs a winning chance of about %(needs)s, and this position gives %(has)s."
    ),
    Fact.TOO_LITTLE_TO_TAKE: _(
        "Here a take needs a winning chance of about %(needs)s, "
        "and this position gives only %(has)s."
    ),
    Fact.GAMMON_THREAT: _("After a take, the risk of losing a gammon is %(gammons)s."),
    Fact.NOTHING_TO_LOSE: _(
        "Losing this game loses the match anyway, so a higher cube costs nothing."
    ),
    Fact.OPTIONAL: _("Doubling now is worth the same as waiting, and the opponent should take."),
    Fact.DOUBLE_AND_TAKE: _(
        "A winning chance of %(wins)s is enough to double here, though the opponent should take."
    ),
    Fact.DOUBLE_AND_DROP: _(
        "A winning chance of %(wins)s is enough to double here, and the opponent should drop."
    ),
    Fact.TOO_GOOD: _(
        "The position is too good to double: the opponent escapes by dropping, "
        "while the chance of winning a gammon is %(gammons)s."
    ),
    Fact.TOO_WEAK: _(
        "With a winning chance of %(wins)s, it is better not to double here: "
        "the opponent should take."
    ),
    Fact.RACE: ngettext_lazy(
        "It is a pure race: the player on roll has %(on_roll)s pip to go, "
        "and the other %(waiting)s.",
        "It is a pure race: the player on roll has %(on_roll)s pips to go, "
        "and the other %(waiting)s.",
        "on_roll",
    ),
}

MARKS = {
    "error": pgettext_lazy("verdict", "Error"),
    "blunder": pgettext_lazy("verdict", "Blunder"),
}

CUBE_ACTIONS = {
    "roll": pgettext_lazy("cube action", "No double"),
    "double": pgettext_lazy("cube action", "Double"),
    "take": pgettext_lazy("cube answer", "Take"),
    "drop": pgettext_lazy("cube answer", "Drop"),
}

OPTIONAL_DOUBLE = pgettext_lazy("cube action", "Optional double")

BANDS = {
    Band.WORLD_CHAMPION: pgettext_lazy("standard of play", "World champion"),
    Band.WORLD_CLASS: pgettext_lazy("standard of play", "World class"),
    Band.EXPERT: pgettext_lazy("standard of play", "Expert"),
    Band.ADVANCED: pgettext_lazy("standard of play", "Advanced"),
    Band.INTERMEDIATE: pgettext_lazy("standard of play", "Intermediate"),
    Band.CASUAL: pgettext_lazy("standard of play", "Casual"),
    Band.BEGINNER: pgettext_lazy("standard of play", "Beginner"),
}

FLAWS = {
    Flaw.CHECKER_COUNT: _("Each side needs 15 checkers, counting those borne off."),
    Flaw.SHARED_POINT: _("Both sides have checkers on the same point."),
    Flaw.GAME_OVER: _("Each side needs at least one checker on the board."),
    Flaw.DEADLOCK: _("Both sides are on the bar against a closed board, so nobody can ever move."),
    Flaw.NO_DECISION: _("Nobody is on roll in this position."),
    Flaw.DICE: _("Choose both dice, or neither for a cube decision."),
    Flaw.LENGTH: _("The engine analyses matches of up to 25 points, and money play (length 0)."),
    Flaw.SCORE: _("Both scores must be lower than the match length."),
    Flaw.CRAWFORD: _("A Crawford game needs a player who is one point from winning."),
    Flaw.CUBE: _(
        "The cube starts at 1 in the middle, and stays there in a Crawford game "
        "or a match without the cube."
    ),
    Flaw.CANNOT_DOUBLE: _("The player on roll cannot double with this cube and score."),
}


def sentence(reason: Reason) -> str:
    shares = {
        name: percentage(floatformat(number, -1)) for name, number in reason.percentages.items()
    }
    return FACTS[reason.fact] % {**reason.numbers, **shares}


def percentage(number: str) -> str:
    return pgettext("percentage", "%(number)s%%") % {"number": number}
