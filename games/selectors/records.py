"""Reading a match's move records."""

from games.models import Match
from games.rules.events import Event


def events(match: Match) -> list[Event]:
    """The whole match. The event at index `i` has the sequence number `i + 1`."""
    return [record.event for record in match.records.filter(seq__lte=match.seq)]
