"""Reading a match's move records."""

from collections.abc import Mapping

from games.models import Match, rows
from games.rules.events import Event


def events(match: Match) -> list[Event]:
    """The whole match. The event at index `i` has the sequence number `i + 1`."""
    return [record.event for record in match.records.filter(seq__lte=match.seq)]


def applied_actions(keys: Mapping[str, str]) -> set[str]:
    """Given an action's key for each match, the matches that have already stored that action."""
    # Repeating the index's condition lets SQLite use it.
    one = "(match_id = %s AND action_id = %s AND NOT (action_id = ''))"
    statement = f"SELECT match_id FROM games_moverecord WHERE {' OR '.join([one] * len(keys))}"
    found = rows.fetch(statement, *(value for pair in keys.items() for value in pair))
    return {match_id for (match_id,) in found}
