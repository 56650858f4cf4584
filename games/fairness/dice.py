"""Seeds, commitments and rolls."""

import hashlib
import hmac
import re
import secrets
from collections.abc import Sequence
from typing import NamedTuple

VERSION = 1
SEALED_VERSION = 2
CHAIN_LENGTH = 8192
"""The index of the share that is a device's secret. Share 0 is its seat's seed."""

_PREFIX = f"tavlino-dice-{VERSION}"
_SEALED_PREFIX = f"tavlino-dice-{SEALED_VERSION}"
_HEX_256 = re.compile(r"[0-9a-f]{64}")
# The largest multiple of 6 that a byte can hold, so that no face is favoured.
_FAIR_BYTES = 252


def is_hex_256(value: object) -> bool:
    """Whether this has the only form that a seed or a commitment may take."""
    return isinstance(value, str) and _HEX_256.fullmatch(value) is not None


def new_seed() -> str:
    return secrets.token_hex(32)


def server_commitment(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def seat_commitment(match: str, seat: int, seed: str) -> str:
    return hashlib.sha256(f"{_PREFIX}|seat|{match}|{seat}|{seed}".encode()).hexdigest()


def link(match: str, seat: int, share: str) -> str:
    """The share that comes before this one."""
    return hashlib.sha256(f"{_SEALED_PREFIX}|link|{match}|{seat}|{share}".encode()).hexdigest()


def shares_up_to(match: str, seat: int, share: str, index: int = CHAIN_LENGTH) -> list[str]:
    """A seat's shares by their index, from its seed to this one."""
    chain = [share]
    for _ in range(index):
        chain.append(link(match, seat, chain[-1]))
    return chain[::-1]


class Seeds(NamedTuple):
    server: str
    seat_0: str
    seat_1: str

    def roll(self, game: int, number: int) -> tuple[int, int]:
        return self._dice(f"{_PREFIX}|roll|{self.seat_0}|{self.seat_1}|{game}|{number}")

    def sealed_roll(self, shares: Sequence[str], game: int, number: int) -> tuple[int, int]:
        return self._dice(f"{_SEALED_PREFIX}|roll|{shares[0]}|{shares[1]}|{game}|{number}")

    def _dice(self, message: str) -> tuple[int, int]:
        digest = hmac.digest(self.server.encode(), message.encode(), "sha256")
        first, second, *_ = (byte % 6 + 1 for byte in digest if byte < _FAIR_BYTES)
        return first, second

    def __repr__(self) -> str:
        # Keeps the server seed out of logs and error reports.
        return "Seeds(hidden)"
