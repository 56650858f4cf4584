"""Everything that a draw depends on. An entrant is known by their number in the order of entry."""

from collections.abc import Iterable
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

MOST_ENTRANTS = 256
MOST_IN_ROUND_ROBIN = 40
MOST_LIVES = 5
MOST_ROUNDS = 20


class Format(StrEnum):
    SWISS = "swiss"
    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round_robin"


class Stage(StrEnum):
    MAIN = "main"
    CONSOLATION = "consolation"


class How(StrEnum):
    ONLINE = "online"
    BOARD = "board"
    FORFEIT = "forfeit"
    BYE = "bye"


class Objection(StrEnum):
    FULL = "full"
    TOO_LATE = "too_late"
    NO_BYE_LEFT = "no_bye_left"
    IS_A_BYE = "is_a_bye"
    NEEDS_A_WINNER = "needs_a_winner"
    UNDER_WAY = "under_way"
    CONSOLATION_UNDER_WAY = "consolation_under_way"
    ROUND_IS_PAST = "round_is_past"
    CANNOT_PAIR = "cannot_pair"
    ALREADY_STARTED = "already_started"


class DrawError(Exception):
    def __init__(self, objection: Objection) -> None:
        super().__init__(objection)
        self.objection = objection


class Plan(NamedTuple):
    format: Format
    seed: str = ""
    rounds: int | None = None
    """A Swiss has a number of rounds, a number of lives, or both."""
    lives: int | None = None
    seeded: bool = False
    """Whether a knockout is drawn by rating."""
    consolation: bool = False
    legs: int = 1
    league: bool = False

    @property
    def capacity(self) -> int:
        return MOST_IN_ROUND_ROBIN if self.format is Format.ROUND_ROBIN else MOST_ENTRANTS

    def lot(self, *about: object) -> int:
        """A number that follows from the seed alone, on any machine and in any release."""
        text = ":".join(map(str, (self.seed, *about)))
        return int.from_bytes(sha256(text.encode()).digest()[:8])


class Entrant(NamedTuple):
    number: int
    rating: float = 1500.0
    missed: int = 0
    """The rounds of a Swiss that had begun before they entered. Each counts as a loss."""
    withdrawn: bool = False


class Result(NamedTuple):
    how: How
    winner: int | None
    """None when both forfeit."""
    score: tuple[int, int] | None = None

    @property
    def was_played(self) -> bool:
        return self.how in (How.ONLINE, How.BOARD)


Key = tuple[Stage, int, int]


class Pairing(NamedTuple):
    stage: Stage
    round: int
    slot: int
    a: int
    b: int | None
    """None in a bye."""
    result: Result | None = None
    started: bool = False

    @classmethod
    def of(cls, key: Key, a: int, b: int | None) -> "Pairing":
        return cls(*key, a, b, Result(How.BYE, a) if b is None else None)

    @property
    def key(self) -> Key:
        return self.stage, self.round, self.slot

    @property
    def players(self) -> tuple[int, ...]:
        return (self.a,) if self.b is None else (self.a, self.b)

    @property
    def winner(self) -> int | None:
        return self.result.winner if self.result else None

    @property
    def losers(self) -> tuple[int, ...]:
        return tuple(each for each in self.players if each != self.winner) if self.result else ()

    @property
    def stands(self) -> bool:
        """Whether it has started or finished, so that it may not be drawn again."""
        return self.b is not None and (self.started or self.result is not None)

    def opponent_of(self, number: int) -> int | None:
        return self.b if number == self.a else self.a


class Event(NamedTuple):
    plan: Plan
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()

    @property
    def round(self) -> int:
        """The latest round of the main stage that has been drawn."""
        return max((each.round for each in self.pairings if each.stage is Stage.MAIN), default=0)

    @property
    def open(self) -> list[Pairing]:
        return [each for each in self.pairings if each.result is None]

    @property
    def withdrawn(self) -> set[int]:
        return {each.number for each in self.entrants if each.withdrawn}

    def in_stage(self, stage: Stage) -> list[Pairing]:
        return [each for each in self.pairings if each.stage is stage]

    def in_round(self, number: int, stage: Stage = Stage.MAIN) -> list[Pairing]:
        return [each for each in self.pairings if each.round == number and each.stage is stage]

    def at(self, key: Key) -> Pairing | None:
        return next((each for each in self.pairings if each[:3] == key), None)

    def with_pairings(self, pairings: Iterable[Pairing]) -> "Event":
        """Each is added, or takes the place of the one with its key."""
        if not (new := {each[:3]: each for each in pairings}):
            return self
        kept = tuple(new.pop(each[:3], each) for each in self.pairings)
        return self._replace(pairings=(*kept, *new.values()))

    def without(self, pairings: Iterable[Pairing]) -> "Event":
        keys = {each[:3] for each in pairings}
        return self._replace(pairings=tuple(p for p in self.pairings if p[:3] not in keys))

    def with_entrant(self, entrant: Entrant) -> "Event":
        others = (each for each in self.entrants if each.number != entrant.number)
        return self._replace(entrants=tuple(sorted((*others, entrant))))
