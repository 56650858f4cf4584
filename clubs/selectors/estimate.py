"""About how long a tournament will take."""

from datetime import timedelta

from clubs.draws import duration
from clubs.draws.event import Stage
from clubs.models import Tournament, Venue
from games.rules.clock import DAY_PACES


def expected_rounds(tournament: Tournament, players: int) -> int:
    return duration.expected_rounds(tournament.plan, players)


def expected_time(tournament: Tournament, players: int) -> timedelta:
    """A round lasts as long as its slowest kind of match."""
    if tournament.venue != Venue.BOARD and tournament.is_by_days:
        days = DAY_PACES[tournament.time_control].days_a_turn
        pace = duration.TURN_LIMITS_A_POINT * days * 24 * 60
    elif tournament.venue == Venue.ONLINE:
        pace = duration.ONLINE_MINUTES_A_POINT
    else:
        pace = duration.BOARD_MINUTES_A_POINT
    lengths = tournament.length_in(Stage.MAIN), tournament.length_in(Stage.CONSOLATION)
    return timedelta(minutes=duration.expected_minutes(tournament.plan, players, lengths, pace))
