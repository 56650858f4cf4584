"""What is wrong with a match file or a position ID, in the reader's language."""

from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from .formats.problems import Finding, FormatError, Problem

PROBLEMS = {
    Problem.NOT_AN_ID: _(
        "This is not an XGID, a GNUBG ID or an OGID. Check that you copied all of it."
    ),
    Problem.IMPOSSIBLE_CHECKERS: _(
        "This position is impossible: a side has more than 15 checkers, or both share a point."
    ),
    Problem.IMPOSSIBLE_SITUATION: _("The dice, the cube or the score in this ID are impossible."),
    Problem.NOTHING_TO_PLAY: _("The game in this position is already over."),
    Problem.TOO_LARGE: _("The text is larger than 2 MB. One match is far smaller than that."),
    Problem.TOO_LONG: _("This file is too long. Split it into files of up to %(games)s games."),
    Problem.FILE_TOO_LARGE: _(
        "The file is larger than %(megabytes)s MB. A match file is far smaller than that."
    ),
    Problem.DAMAGED: _("The file is damaged or cut short. Save or download it again."),
    Problem.OTHER_FORMAT: _(
        "Files of BGBlitz (.bgf) and OGXM files cannot be read. Export the match as .mat first."
    ),
    Problem.OTHER_ARCHIVE: _("This kind of archive cannot be opened. Use a zip instead."),
    Problem.ZIP_WITHIN: _("This is a zip. Unpack it first, to read the files in it."),
    Problem.EMPTY: _("The file is empty."),
    Problem.NOT_A_MATCH: _(
        "This is not a match file: it has no line such as “Game 1”. Export the match from your "
        "program as .xg, .sgf or .mat."
    ),
    Problem.OTHER_VARIATION: _(
        "This is a match of “%(text)s”. Only standard backgammon can be read."
    ),
    Problem.NOT_STANDARD: _("This is another game. Only standard backgammon can be read."),
    Problem.NO_LENGTH: _(
        "The match length is missing. Add a line such as “7 point match” above this one."
    ),
    Problem.NO_GAME_LINE: _("A game begins here without a line such as “Game 1” above it."),
    Problem.NO_PLAYERS: _(
        "The players are missing. Add a line such as “Ada : 0 Bo : 0” below this one."
    ),
    Problem.NO_MOVES: _("The file has no moves and no result."),
    Problem.SEVERAL_MATCHES: _("Another match begins here. Put each match in a file of its own."),
    Problem.STARTS_WON: _("The first game starts at a score that has already won the match."),
    Problem.UNREADABLE: _("“%(text)s” is not a roll, a play, a cube action or a result."),
    Problem.UNKNOWN_COLUMN: _(
        "The columns are lost, so “%(text)s” could be either player's. Use the original file."
    ),
    Problem.AMBIGUOUS_PLAY: _(
        "“%(text)s” hits on the way, but does not say where. Write each die's move."
    ),
    Problem.NO_ANSWER: _("The double before “%(text)s” was neither taken nor dropped."),
    Problem.NO_DOUBLE: _("“%(text)s” answers a double that nobody offered."),
    Problem.LOST_THE_BOARD: _(
        "From “%(text)s” on, the plays do not fit the board. A turn may be missing or mistyped."
    ),
    Problem.TOO_MANY_FAULTS: _("By this game there are too many illegal plays to trust the file."),
    Problem.TOO_MANY_FILES: _(
        "That is more than %(count)s files or matches at once. Send them in several parts."
    ),
    Problem.BATCH_TOO_LARGE: _(
        "That is more than %(megabytes)s MB at once. Send the files in several parts."
    ),
    Problem.UNPACKS_TOO_LARGE: _(
        "Unpacked, that is more than %(megabytes)s MB at once. Send the files in several parts."
    ),
    Problem.ZIP_TOO_FULL: _("This zip holds too many files. Send them in several parts."),
    Problem.ZIP_LOCKED: _(
        "This file has a password or an unusual compression. Put it in an ordinary zip."
    ),
    Problem.NO_ROOM: _(
        "There is no room for this match: a player can keep as much as about %(count)s "
        "imported matches to 7 points. Yours are all still here. Delete some to import more."
    ),
    Problem.DAY_FULL: _(
        "This match was not imported: in one day, a network can import as much as about "
        "%(count)s matches to 7 points. Yours are all still here. Try again tomorrow."
    ),
    Problem.FAILED: _("The server could not finish reading this file. Try again later."),
    Problem.ILLEGAL_PLAY: _("“%(text)s” is an illegal play. It is kept as recorded."),
    Problem.NO_CHECKER: _(
        "“%(text)s” moves a checker that is not there. The board may be wrong from here on."
    ),
    Problem.BOARD_CHANGED: _(
        "The board or the cube was changed by hand before “%(text)s”. The change is kept."
    ),
    Problem.NO_PLAY: _("The roll “%(text)s” could be played, but no play is recorded."),
    Problem.ILLEGAL_DOUBLE: _("“%(text)s” is an illegal double. It is kept as recorded."),
    Problem.OPENING_DOUBLETS: _("The game opens with doublets. They are kept as recorded."),
    Problem.OUT_OF_TURN: _("The other player's turn before “%(text)s” is missing."),
    Problem.ROW_NUMBER: _("Row %(row)s is out of sequence. A row may be missing or repeated."),
    Problem.AFTER_THE_GAME: _(
        "The game was over before “%(text)s”, so the rest of it is left out."
    ),
    Problem.AFTER_THE_MATCH: _(
        "The match was already won, so the games from here on are left out."
    ),
    Problem.ODD_RESULT: _("The result “%(text)s” does not agree with the board and the cube."),
    Problem.NO_RESULT: _("This game has no result."),
    Problem.SCORE_DIFFERS: _(
        "The score here is %(written)s, but the games before it add up to %(counted)s. The "
        "written score is used."
    ),
    Problem.UNFINISHED: _("The file stops before the match is played out."),
}


def describe(finding: Finding) -> str:
    cause = str(PROBLEMS[finding.problem]) % finding.details
    if game := finding.details.get("game"):
        return _("game %(game)s: %(cause)s") % {"game": game, "cause": cause}
    if finding.line is None:
        return cause
    return _("line %(line)s: %(cause)s") % {"line": finding.line, "cause": cause}


def sentence(error: FormatError) -> str:
    return str(capfirst(describe(error.finding)))
