"""Checking a published dice record."""

from typing import Any

from .dice import VERSION, Seeds, is_hex_256, seat_commitment, server_commitment


class UnverifiedError(Exception):
    """The record does not prove its dice. The message names the first place that fails."""


def verify_record(record: Any) -> int:
    """Return the number of rolls in a record that is revealed, has rolls and holds."""
    try:
        return _count_proven_rolls(record)
    except (KeyError, IndexError, TypeError, ValueError) as error:
        raise UnverifiedError("this is not a dice record") from error


def _count_proven_rolls(record: Any) -> int:
    if record["version"] != VERSION or isinstance(record["version"], bool):
        raise UnverifiedError(f"only version {VERSION} of the dice record is known")
    server, (first, second), games = record["server"], record["seats"], record["games"]
    if not all(isinstance(rolls, list) for rolls in [games, *games]):
        raise TypeError("games are lists of rolls")
    if server["seed"] is None:
        raise UnverifiedError("the server's seed is not revealed yet")
    if not any(games):
        raise UnverifiedError("the match has no rolls, so there is nothing to verify")

    if server_commitment(_seed(server, "the server's")) != server["commitment"]:
        raise UnverifiedError("mismatch: the server's seed does not give its commitment")
    for number, seat in enumerate((first, second)):
        whose = f"seat {number}'s"
        if seat_commitment(record["match"], number, _seed(seat, whose)) != seat["commitment"]:
            raise UnverifiedError(f"mismatch: {whose} seed does not give its commitment")

    seeds = Seeds(server["seed"], first["seed"], second["seed"])
    for game, rolls in enumerate(games, 1):
        for number, dice in enumerate(rolls, 1):
            expected = list(seeds.roll(game, number))
            if dice != expected or any(type(die) is not int for die in dice):
                raise UnverifiedError(
                    f"mismatch: game {game}, roll {number} is {dice!r}; the seeds give {expected}"
                )
    return sum(map(len, games))


def _seed(party: Any, whose: str) -> str:
    if not is_hex_256(party["seed"]):
        raise UnverifiedError(f"mismatch: {whose} seed is not 64 lower-case hexadecimal digits")
    return str(party["seed"])
