from .club import Admission, Club, Membership, Role, Season
from .entrants import Deed, Entrant, LogLine, Pairing
from .tournament import State, Tournament, Venue

__all__ = [
    "Admission",
    "Club",
    "Deed",
    "Entrant",
    "LogLine",
    "Membership",
    "Pairing",
    "Role",
    "Season",
    "State",
    "Tournament",
    "Venue",
]
