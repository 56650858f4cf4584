"""What is public about a match's dice."""

from collections.abc import Iterable

from games.fairness.dice import VERSION
from games.models import NOT_STARTED, Match, Seat
from games.rules.codec import Json
from games.rules.events import Kind


def fairness(match: Match, seats: Iterable[Seat]) -> Json:
    # An AI's seed exists from the start, and no seed may be seen before every seat has committed.
    exchanged = match.status not in NOT_STARTED
    return {
        "server": {"commitment": match.server_commitment, "seed": match.revealed_seed or None},
        "seats": [
            {"commitment": seat.commitment or None, "seed": (exchanged and seat.seed) or None}
            for seat in seats
        ],
    }


def owes_a_step(seat: Seat, other: Seat) -> bool:
    """Whether the seed exchange can go on when this seat's player next comes."""
    return not seat.commitment or (bool(other.commitment) and not seat.seed)


def dice_record(match: Match) -> Json:
    """The record of `docs/fair-dice.md`, with the dice as the move records have them."""
    games: list[list[list[int]]] = []
    kinds = (Kind.GAME_START, Kind.OPENING, Kind.ROLL)
    for kind, data in match.records.filter(kind__in=kinds).values_list("kind", "data"):
        if kind == Kind.GAME_START:
            games.append([])
        else:
            games[-1].append(data["dice"])
    parties = fairness(match, match.seats.all())
    return {"version": VERSION, "match": match.id, **parties, "games": games}
