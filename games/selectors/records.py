"""Reading a match's move records."""

from games.models import Game, Match, MoveRecord
from games.rules.events import Event


def events(match: Match) -> list[Event]:
    """The whole match. The event at index `i` has the sequence number `i + 1`."""
    return [record.event for record in match.records.filter(seq__lte=match.seq)]


def game_events(game: Game) -> list[Event]:
    """An ended game, from its `game_start`, which has the sequence number `game.first_seq`."""
    span = (game.first_seq, game.last_seq)
    records = MoveRecord.objects.filter(match_id=game.match_id, seq__range=span)
    return [record.event for record in records]
