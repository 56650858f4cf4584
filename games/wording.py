"""The rules' refusals, the AI's levels and the clocks, in the reader's language."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from .rules.errors import Rule, RuleError

RULES = {
    Rule.NO_CHECKER: _("You have no checker there."),
    Rule.BAR_FIRST: _("Your checker on the bar must enter first."),
    Rule.BLOCKED: _("The %(point)s point is blocked."),
    Rule.NOT_ALL_HOME: _("Bring all your checkers home before you bear off."),
    Rule.HIGHER_CHECKER: _("A larger die bears off only from your highest point."),
    Rule.BOTH_DICE: _("You can play both dice, so you must."),
    Rule.ALL_FOUR: _("Doublets give four moves, and you must play as many as you can."),
    Rule.LARGER_DIE: _("Only one die can be played, so it must be the larger."),
    Rule.NO_SUCH_DIE: _("No die moves a checker that way."),
    Rule.TOO_MANY_STEPS: _("That is more moves than the dice give."),
    Rule.MUST_PLAY: _("You have a legal move, so you must play."),
    Rule.NOT_YOUR_TURN: _("It is not your turn."),
    Rule.NOT_NOW: _("That cannot be done now."),
    Rule.MATCH_OVER: _("The match is over."),
    Rule.CUBE_OFF: _("This match is played without the cube."),
    Rule.CRAWFORD: _("Nobody may double in the Crawford game."),
    Rule.NOT_YOUR_CUBE: _("Your opponent owns the cube."),
    Rule.CUBE_DEAD: _("This game is already worth enough to win you the match."),
    Rule.ALREADY_ROLLED: _("You may double only before you roll."),
    Rule.ALREADY_OFFERED: _("You may offer to resign only once a turn."),
    Rule.IMPOSSIBLE_RESULT: _("This game can no longer end that way."),
}

LEVEL_NAMES = {
    1: pgettext_lazy("AI level", "Novice"),
    2: pgettext_lazy("AI level", "Casual"),
    3: pgettext_lazy("AI level", "Club"),
    4: pgettext_lazy("AI level", "Expert"),
    5: pgettext_lazy("AI level", "Champion"),
}

TIME_CONTROL_NAMES = {
    "fast": pgettext_lazy("clock", "Fast"),
    "normal": pgettext_lazy("clock", "Normal"),
    "tournament": pgettext_lazy("clock", "Tournament"),
    "relaxed": pgettext_lazy("clock", "Relaxed"),
}

DAY_PACE_NAMES = {
    "daily": pgettext_lazy("clock", "Daily"),
    "three_days": pgettext_lazy("clock", "Three days"),
    "weekly": pgettext_lazy("clock", "Weekly"),
}

CLOCK_NAMES = TIME_CONTROL_NAMES | DAY_PACE_NAMES

SEAL_CHOICE = _("Sealed dice: not even this site can know a roll in advance")
SEAL_HELP = _("Each roll needs both players' devices, so keep the match open while you play.")


def explain(error: RuleError) -> str:
    return str(RULES[error.rule]) % {"point": error.point}


def ai_name(level: int) -> str:
    return _("%(level)s (AI)") % {"level": LEVEL_NAMES[level]}
