"""Reading a match's move records."""

from collections.abc import Iterator, Mapping

from games.models import Match, rows
from games.models.storage import as_message, read_event
from games.rules.codec import Json
from games.rules.events import Event, Kind
from games.rules.state import MatchState

_RECORDS_A_QUERY = 2000


def events(match: Match) -> list[Event]:
    """The whole match. The event at index `i` has the sequence number `i + 1`."""
    return list(each_event(match))


def each_event(match: Match) -> Iterator[Event]:
    """The same, without holding a long match in memory."""
    for first in range(1, match.seq + 1, _RECORDS_A_QUERY):
        span = (first, min(first + _RECORDS_A_QUERY - 1, match.seq))
        stored = match.records.filter(seq__range=span)
        for columns in stored.values_list("format", "kind", "seat", "data"):
            yield read_event(*columns)


def without_rolls(match: Match) -> list[Json]:
    """The events as a socket has them, but for the rolls, since each play names its dice."""
    rolls = (Kind.ROLL_DUE, Kind.OPENING, Kind.ROLL)
    stored = match.records.filter(seq__lte=match.seq).exclude(kind__in=rolls)
    return [as_message(*row) for row in stored.values_list("format", "kind", "seat", "data")]


def pictured_state(match: Match) -> MatchState:
    """For a link's preview: the last roll, since no position ID describes a finished game."""
    roll = match.records.filter(kind__in=(Kind.OPENING, Kind.ROLL)).last()
    return roll.event.state if roll else MatchState(match.length, match.state.cube_in_play)


def applied_actions(keys: Mapping[str, str]) -> set[str]:
    """Given an action's key for each match, the matches that have already stored that action."""
    # Repeating the index's condition lets SQLite use it.
    is_stored = (
        "(SELECT 1 FROM games_moverecord"
        " WHERE match_id = given.key AND action_id = given.value AND NOT (action_id = '')) = 1"
    )
    return rows.keys_where(is_stored, keys)
