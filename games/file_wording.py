"""What is wrong with a match file or a position ID, in the reader's language."""

from django.utils.translation import gettext_lazy as _

from .formats.problems import Finding, Problem

PROBLEMS = {
    Problem.NOT_AN_ID: _("This is not an XGID or a GNUBG ID. Check that you copied all of it."),
    Problem.IMPOSSIBLE_CHECKERS: _(
        "This position is impossible: a side has more than 15 checkers, or both share a point."
    ),
    Problem.IMPOSSIBLE_SITUATION: _("The dice, the cube or the score in this ID are impossible."),
    Problem.NOTHING_TO_PLAY: _("The game in this position is already over."),
}


def describe(finding: Finding) -> str:
    cause = str(PROBLEMS[finding.problem]) % finding.details
    if finding.line is None:
        return cause
    return _("line %(line)s: %(cause)s") % {"line": finding.line, "cause": cause}
