"""The dice record of an imaginary match, for the learner to tamper with."""

from typing import Any

from games.fairness.dice import VERSION, Seeds, seat_commitment, server_commitment
from games.fairness.verify import UnverifiedError, verify_record

SEEDS = Seeds(
    server="7c1e5a90d3b84f26a1c07e9b52d8f4630b9e7a15c4d2f8036e1a9b7c50d4e2f8",
    seat_0="3f8a12c7e09b64d5a2f1c83e7b05d9461c8e2a7f93b0d6541e7c9a2b8f30d5c6",
    seat_1="b4d07e2961fa38c5d09e4b7a16c2f8530a7d9e1b64c8f2035d1b8e6a97c0f4a2",
)
_MATCH = "lesson"
_ROLLS = 3


def record(server_seed: str = SEEDS.server) -> dict[str, Any]:
    """The true commitments and rolls, beside whichever seed the server claims to have used."""
    return {
        "version": VERSION,
        "match": _MATCH,
        "server": {"commitment": server_commitment(SEEDS.server), "seed": server_seed},
        "seats": [
            {"commitment": seat_commitment(_MATCH, seat, seed), "seed": seed}
            for seat, seed in enumerate((SEEDS.seat_0, SEEDS.seat_1))
        ],
        "games": [[list(SEEDS.roll(1, number)) for number in range(1, _ROLLS + 1)]],
    }


def holds(dice_record: dict[str, Any]) -> bool:
    try:
        verify_record(dice_record)
    except UnverifiedError:
        return False
    return True
