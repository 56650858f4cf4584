"""A tournament's terms, rounds, tie-breaks and log, in the reader's language."""

from datetime import timedelta

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.text import Truncator
from django.utils.translation import gettext, ngettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from .draws.event import Format, Stage
from .draws.standings import TieBreak
from .models import Club, Deed, Tournament, Venue
from .selectors import estimate
from .selectors.overview import Line

TIE_BREAKS = {
    TieBreak.AMONG_TIED: pgettext_lazy("tie-break", "Results among the tied"),
    TieBreak.OPPONENTS: pgettext_lazy("tie-break", "Opponents' wins"),
    TieBreak.DIFFERENCE: pgettext_lazy("tie-break", "Points difference"),
}

_DEEDS = {
    Deed.STARTED: _("The tournament started."),
    Deed.EDITED: _("The settings were changed."),
    Deed.ADDED: _("Late entry: %(a)s."),
    Deed.REMOVED: _("A player was taken off the list."),
    Deed.WITHDREW: _("Withdrawal: %(a)s."),
    Deed.RENAMED: _("A name was corrected: %(a)s."),
    Deed.LINKED: _("A name was linked to the player who claimed it: %(a)s."),
    Deed.RESULT: _("Result entered: %(a)s %(text)s %(b)s."),
    Deed.CORRECTED: _("Result corrected: %(a)s %(text)s %(b)s."),
    Deed.REOPENED: _("To be played again: %(a)s – %(b)s."),
    Deed.PAIRED: _("Paired by hand: %(a)s – %(b)s."),
    Deed.MOVED: _("Moved between a real board and online: %(a)s – %(b)s."),
    Deed.MARKED_STARTED: _("Marked as started: %(a)s – %(b)s."),
    Deed.MARKED_UNSTARTED: _("Marked as not started: %(a)s – %(b)s."),
    Deed.ENTRIES_CLOSED: _("Entries were closed."),
    Deed.ENTRIES_OPENED: _("Entries were opened."),
    Deed.PAUSED: _("The tournament was paused."),
    Deed.RESUMED: _("The tournament was resumed."),
    Deed.ENDED: _("The tournament was ended early."),
    Deed.MESSAGE: _("Message: %(text)s"),
    Deed.NO_SHOW: _("%(a)s did not come in time, so %(b)s wins by forfeit."),
    Deed.MATCH_STOPPED: _("Stopped with no winner, and to be played again: %(a)s – %(b)s."),
    Deed.DEADLINE: _("The deadline passed. Both players forfeit each match that had not started."),
    Deed.TOO_FEW: _("The start time passed with fewer than two players."),
}

DONE = {
    "start": _DEEDS[Deed.STARTED],
    "pause": _DEEDS[Deed.PAUSED],
    "resume": _DEEDS[Deed.RESUMED],
    "end": _DEEDS[Deed.ENDED],
    "take-entries 0": _DEEDS[Deed.ENTRIES_CLOSED],
    "take-entries 1": _DEEDS[Deed.ENTRIES_OPENED],
    "add": _("The names have been added."),
    "rename": _("The name has been changed."),
    "withdraw": _("The player has been withdrawn."),
    "answer-claim": _("Your answer has been saved."),
    "announce": _("The message has been sent."),
    "pair": _("The two players have been paired."),
    "move": _("The change has been saved."),
    "mark": _("The change has been saved."),
    "rule": _("The result has been saved."),
}
"""What a director is told after each order, by the whole order or else by its word."""


def log_sentence(line: Line) -> str:
    return str(_DEEDS[line.deed]) % {"a": line.a or "…", "b": line.b or "…", "text": line.text}


def round_name(number: int, to_go: int | None = None) -> str:
    """`to_go` is how many rounds of a bracket come after this one."""
    names = {
        0: pgettext("tournament round", "Final"),
        1: pgettext("tournament round", "Semi-finals"),
        2: pgettext("tournament round", "Quarter-finals"),
    }
    return names.get(-1 if to_go is None else to_go) or gettext("Round %(number)s") % {
        "number": number
    }


def terms(tournament: Tournament) -> list[str]:
    found = [gettext("League") if tournament.league else tournament.get_format_display()]
    if rounds := tournament.rounds:
        found.append(_rounds(rounds))
    if lives := tournament.lives:
        found.append(ngettext("%(count)s life", "%(count)s lives", lives) % {"count": lives})
    if tournament.legs > 1:
        found.append(gettext("Two legs"))
    # The same in English, but not in every language.
    matches = ngettext("Matches to %(length)s", "Matches to %(length)s", tournament.length)
    found.append(matches % {"length": tournament.length})
    if tournament.consolation:
        length = tournament.length_in(Stage.CONSOLATION)
        consolation = ngettext("Consolation to %(length)s", "Consolation to %(length)s", length)
        found.append(consolation % {"length": length})
    found.append(tournament.get_venue_display())
    if tournament.venue != Venue.BOARD:
        if tournament.time_control:
            clock = tournament.get_time_control_display()
            found.append(gettext("Clock: %(clock)s") % {"clock": clock})
        if tournament.rated:
            found.append(pgettext("match", "Rated"))
        if tournament.sealed:
            found.append(gettext("Sealed dice"))
    return found


def summary(subject: Club | Tournament) -> str:
    """For a link's preview. A chat keeps it for good, so it has no score or count."""
    if isinstance(subject, Club):
        return Truncator(subject.description).chars(200) or gettext("A backgammon club")
    parts = [subject.club.name] if subject.club else []
    if subject.starts_at:
        parts.append(date_format(timezone.localtime(subject.starts_at), "DATETIME_FORMAT"))
    return " · ".join([*parts, *terms(subject)])


def length_of_event(tournament: Tournament, players: int) -> str:
    """About how long it takes for so many players."""
    if tournament.format == Format.ROUND_ROBIN and players > tournament.plan.capacity:
        return gettext("A round robin takes at most 40 players.")
    if tournament.league:
        count = (players - 1) * tournament.legs
        each = ngettext(
            "%(count)s match for each player.", "%(count)s matches for each player.", count
        )
        return each % {"count": count}
    values = {
        "rounds": _rounds(estimate.expected_rounds(tournament, players)),
        "time": _span(estimate.expected_time(tournament, players)),
    }
    return gettext("%(rounds)s, about %(time)s in all.") % values


def _rounds(count: int) -> str:
    return ngettext("%(count)s round", "%(count)s rounds", count) % {"count": count}


def _span(time: timedelta) -> str:
    if time.days >= 2:
        return ngettext("%(count)s day", "%(count)s days", time.days) % {"count": time.days}
    hours, quarters = divmod(max(round(time / timedelta(minutes=15)), 1), 4)
    parts = [f"{hours} h" if hours else "", f"{15 * quarters} min" if quarters else ""]
    return " ".join(filter(None, parts))
