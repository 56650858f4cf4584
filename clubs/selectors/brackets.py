"""A knockout as columns to draw, with the places that are not filled yet."""

from typing import NamedTuple

from clubs.draws import knockout
from clubs.draws.event import Stage

from .cards import Card, Person
from .overview import Overview


class Place(NamedTuple):
    card: Card | None
    known: tuple[Person | None, ...] = ()
    """Before the pairing is made, whoever has come through on each side."""


class Column(NamedTuple):
    number: int
    to_go: int
    """0 for the final."""
    places: list[Place]

    @property
    def is_in_play(self) -> bool:
        return any(place.card and not place.card.how for place in self.places)


class Bracket(NamedTuple):
    stage: str
    columns: list[Column]


def brackets(overview: Overview, first: int | None = None, in_view: int = 4) -> list[Bracket]:
    """From round `first`; by default, the last `in_view` rounds and any earlier one in play."""
    cards = {(card.stage, card.round, card.slot): card for card in overview.cards}

    def place(stage: str, number: int, slot: int) -> Place:
        if card := cards.get((stage, number, slot)):
            return Place(card)
        feeders = (cards.get((stage, number - 1, 2 * slot + side)) for side in (0, 1))
        return Place(None, tuple(each.winner if each else None for each in feeders))

    found = []
    for stage in Stage:
        if depth := knockout.depth(overview.event, stage):
            playing = [card.round for card in overview.open if card.stage == stage]
            start = min(first or min([max(depth - in_view + 1, 1), *playing]), depth)
            columns = [
                Column(n, depth - n, [place(stage, n, slot) for slot in range(2 ** (depth - n))])
                for n in range(start, depth + 1)
            ]
            found.append(Bracket(stage, columns))
    return found
