"""An entrant and a pairing as plain data, for a page or a program."""

from datetime import datetime
from typing import NamedTuple

from clubs.draws.event import How
from clubs.models import Entrant, Pairing, Tournament


class Person(NamedTuple):
    number: int
    name: str
    """In the reader's language for a deleted player."""
    is_bare: bool
    """Only a name, with no account or guest behind it."""
    withdrawn: bool

    @classmethod
    def of(cls, entrant: Entrant) -> "Person":
        return cls(entrant.number, str(entrant), entrant.player_id is None, entrant.withdrawn)


class Side(NamedTuple):
    person: Person
    score: int | None
    won: bool
    lost: bool


class Card(NamedTuple):
    id: int
    revision: int
    stage: str
    round: int
    slot: int
    length: int
    sides: tuple[Side, ...]
    """One in a bye."""
    how: str
    """Empty until there is a result."""
    online: bool
    table: int | None
    match_id: str | None
    started: bool
    reported_by: int | None
    disputed: bool
    stalled: bool
    switch_asked_by: int | None
    wait_until: datetime | None

    @classmethod
    def of(cls, pairing: Pairing, tournament: Tournament) -> "Card":
        scores = pairing.score or (None, None)
        sides = tuple(
            Side(Person.of(entrant), scores[side], won, bool(pairing.how) and not won)
            for side, entrant in enumerate(pairing.sides)
            for won in [pairing.winner == side]
        )
        return cls(
            id=pairing.pk,
            revision=pairing.revision,
            stage=pairing.stage,
            round=pairing.round,
            slot=pairing.slot,
            length=tournament.length_in(pairing.stage),
            sides=sides,
            how=pairing.how,
            online=pairing.online,
            table=pairing.table,
            match_id=pairing.match_id if pairing.how in ("", How.ONLINE) else None,
            started=pairing.started,
            reported_by=pairing.reported_by,
            disputed=pairing.disputed,
            stalled=pairing.stalled,
            switch_asked_by=pairing.switch_asked_by,
            wait_until=pairing.wait_until,
        )

    @property
    def winner(self) -> Person | None:
        return next((side.person for side in self.sides if side.won), None)

    @property
    def losing_score(self) -> int:
        return min(side.score or 0 for side in self.sides)

    @property
    def can_be_online(self) -> bool:
        return not any(side.person.is_bare for side in self.sides)

    @property
    def needs_a_director(self) -> bool:
        """Nobody else can confirm a score against a bare name."""
        is_unconfirmable = self.reported_by is not None and not self.can_be_online
        return not self.how and (self.disputed or self.stalled or is_unconfirmable)

    def side_of(self, number: int) -> int | None:
        return next((i for i, side in enumerate(self.sides) if side.person.number == number), None)
