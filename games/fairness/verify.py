"""Checking a published dice record."""

import itertools
from collections.abc import Callable
from typing import Any

from .dice import (
    CHAIN_LENGTH,
    SEALED_VERSION,
    VERSION,
    Seeds,
    is_hex_256,
    seat_commitment,
    server_commitment,
    shares_up_to,
)


class UnverifiedError(Exception):
    """The record does not prove its dice. The message names the first place that fails."""


def verify_record(record: Any) -> int:
    """Return the number of rolls in a record that is revealed, has rolls and holds."""
    try:
        return _count_proven_rolls(record)
    except (KeyError, IndexError, TypeError, ValueError) as error:
        raise UnverifiedError("this is not a dice record") from error


def _count_proven_rolls(record: Any) -> int:
    if record["version"] not in (VERSION, SEALED_VERSION) or isinstance(record["version"], bool):
        raise UnverifiedError("only versions 1 and 2 of the dice record are known")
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
    roll = _sealed_rolls(record, seeds) if record["version"] == SEALED_VERSION else seeds.roll
    for game, rolls in enumerate(games, 1):
        for number, dice in enumerate(rolls, 1):
            expected = list(roll(game, number))
            if dice != expected or any(type(die) is not int for die in dice):
                raise UnverifiedError(
                    f"mismatch: game {game}, roll {number} is {dice!r}; the seeds give {expected}"
                )
    return sum(map(len, games))


def _sealed_rolls(record: Any, seeds: Seeds) -> Callable[[int, int], tuple[int, int]]:
    """Gives the match's rolls, which must be asked for in order."""
    chains = [_chain(record["match"], number, seat) for number, seat in enumerate(record["seats"])]
    indices = itertools.count(1)

    def roll(game: int, number: int) -> tuple[int, int]:
        index = next(indices)
        shares = [chain[min(index, len(chain) - 1)] for chain in chains]
        return seeds.sealed_roll(shares, game, number)

    return roll


def _chain(match: str, number: int, seat: Any) -> list[str]:
    share, index = seat.get("share"), seat.get("index")
    if not (is_hex_256(share) and type(index) is int and 0 <= index <= CHAIN_LENGTH):
        raise UnverifiedError(
            f"mismatch: in version 2, seat {number} needs a share of 64 lower-case hexadecimal"
            f" digits and an index of at most {CHAIN_LENGTH}"
        )
    chain = shares_up_to(match, number, share, index)
    if chain[0] != seat["seed"]:
        raise UnverifiedError(f"mismatch: seat {number}'s last share does not lead to its seed")
    return chain


def _seed(party: Any, whose: str) -> str:
    if not is_hex_256(party["seed"]):
        raise UnverifiedError(f"mismatch: {whose} seed is not 64 lower-case hexadecimal digits")
    return str(party["seed"])
