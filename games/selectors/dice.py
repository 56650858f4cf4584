"""What is public about a match's dice."""

from collections.abc import Iterable, Sequence

from games.fairness.dice import SEALED_VERSION, VERSION
from games.models import NOT_STARTED, Match, Seat
from games.models.storage import read_event
from games.rules.codec import Json, dump_position
from games.rules.events import Event, Kind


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


def live_fairness(match: Match, seats: Sequence[Seat]) -> Json:
    """The same for a snapshot, with the version once every seat has committed."""
    shown, seal = fairness(match, seats), match.seal
    version = SEALED_VERSION if seal else VERSION
    return shown | {
        "version": version if all(seat.commitment for seat in seats) else None,
        "unsealed": [
            each.number for each in seats if seal and seal.stopped[each.number] and not each.level
        ],
    }


def owes_a_step(seat: Seat, other: Seat) -> bool:
    """Whether the seed exchange can go on when this seat's player next comes."""
    return not seat.commitment or (bool(other.commitment) and not seat.seed)


def dice_record(match: Match) -> Json:
    """The record of `docs/fair-dice.md`, with the dice as the move records have them."""
    games: list[list[list[int]]] = []
    places, seal = [], match.seal
    # A match that is in play may have moved on since its row, which has the shares, was read.
    stored = match.records.filter(kind__in=(Kind.GAME_START, Kind.OPENING, Kind.ROLL))
    if seal:
        stored = stored.filter(seq__lte=match.seq)
    for row in stored.values_list("seq", "format", "kind", "seat", "data"):
        seq, event = row[0], read_event(*row[1:])
        if event.dice is None:
            games.append([])
        else:
            games[-1].append(list(event.dice))
            places.append(_place(seq, event) if seal else "")
    record = {"version": VERSION, "match": match.id, **fairness(match, match.seats.all())}
    if seal is None:
        return record | {"games": games}
    for seat, share in zip(record["seats"], seal.shares, strict=True):
        seat |= {"share": share.value if share.index else seat["seed"], "index": share.index}
    return record | {"version": SEALED_VERSION, "games": games, "places": places}


def _place(seq: int, roll: Event) -> str:
    """Where a roll was due, as a receipt notes it. See `docs/sealed-dice.md`."""
    state = roll.state
    roller = None if roll.kind is Kind.OPENING else roll.seat
    board = (*dump_position(state.position), *state.cube, *state.score)
    parts = (seq - 1, state.game, state.rolls, roller, *board)
    return "|".join("" if part is None else str(part) for part in parts)
