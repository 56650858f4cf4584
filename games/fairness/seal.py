"""What the server knows of a sealed match: the last share that each seat has released."""

from dataclasses import dataclass, replace

from .dice import CHAIN_LENGTH, link, shares_up_to

# A repeat comes from a tab that lags by a roll or two. Checking it takes a hash for each roll.
_OLDEST_REPEAT = 64


@dataclass(frozen=True, slots=True)
class Share:
    index: int
    value: str


@dataclass(frozen=True, slots=True)
class Seal:
    shares: tuple[Share, ...]
    stopped: tuple[bool, ...]
    """For each seat, whether its last share serves every later roll."""
    rolls: int = 0
    """Rolls made in the match, across its games."""

    @property
    def next_index(self) -> int:
        return self.rolls + 1

    @property
    def owing(self) -> list[int]:
        """The seats whose share the next roll still needs."""
        return [
            seat
            for seat, share in enumerate(self.shares)
            if share.index < self.next_index and not self.stopped[seat]
        ]

    def is_repeat(self, match: str, seat: int, share: Share) -> bool:
        last = self.shares[seat]
        age = last.index - share.index
        if not 0 <= age <= _OLDEST_REPEAT:
            return False
        return shares_up_to(match, seat, last.value, age)[0] == share.value

    def is_next(self, match: str, seat: int, share: Share) -> bool:
        last = self.shares[seat]
        return share.index == last.index + 1 and link(match, seat, share.value) == last.value

    def with_share(self, seat: int, share: Share) -> "Seal":
        shares = tuple(share if each == seat else old for each, old in enumerate(self.shares))
        seal = replace(self, shares=shares)
        return seal.unsealed(seat) if share.index == CHAIN_LENGTH else seal

    def unsealed(self, seat: int) -> "Seal":
        stopped = tuple(old or each == seat for each, old in enumerate(self.stopped))
        return replace(self, stopped=stopped)

    def after_roll(self) -> "Seal":
        return replace(self, rolls=self.next_index)
