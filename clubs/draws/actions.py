"""What can happen in an event, whatever its format. An action that is refused raises `DrawError`.

Only `advance` draws, so every other action is quick.

>>> from clubs.draws.event import Entrant, Event, Format, How, Plan, Result
>>> event = advance(Event(Plan(Format.KNOCKOUT, "a seed"), (Entrant(1), Entrant(2))))
>>> [final] = event.open
>>> is_over(record(event, final.key, Result(How.FORFEIT, winner=2)))
True
"""

from typing import Protocol

from . import knockout, round_robin, swiss
from .event import DrawError, Entrant, Event, Format, How, Key, Objection, Pairing, Result


class _Rules(Protocol):
    def owes_a_draw(self, event: Event) -> bool: ...
    def draw(self, event: Event) -> Event: ...
    def enter(self, event: Event, entrant: Entrant) -> Event: ...
    def after_result(self, event: Event, before: Pairing, after: Pairing) -> Event: ...
    def pair_by_hand(self, event: Event, one: int, other: int) -> Event: ...


_RULES: dict[Format, _Rules] = {
    Format.SWISS: swiss,
    Format.KNOCKOUT: knockout,
    Format.ROUND_ROBIN: round_robin,
}


def owes_a_draw(event: Event) -> bool:
    return _RULES[event.plan.format].owes_a_draw(event)


def is_over(event: Event) -> bool:
    return not event.open and not owes_a_draw(event)


def advance(event: Event) -> Event:
    """Draw whatever is due."""
    while owes_a_draw(event):
        event = _forfeit_the_withdrawn(_RULES[event.plan.format].draw(event))
    return event


def enter(event: Event, entrant: Entrant) -> Event:
    if len(event.entrants) >= event.plan.capacity:
        raise DrawError(Objection.FULL)
    if not event.pairings:
        return event.with_entrant(entrant)
    return _forfeit_the_withdrawn(_RULES[event.plan.format].enter(event, entrant))


def objection_to_entry(event: Event) -> Objection | None:
    try:
        enter(event, Entrant(max((each.number for each in event.entrants), default=0) + 1))
    except DrawError as error:
        return error.objection
    return None


def withdraw(event: Event, number: int) -> Event:
    [entrant] = (each for each in event.entrants if each.number == number)
    return _forfeit_the_withdrawn(event.with_entrant(entrant._replace(withdrawn=True)))


def record(event: Event, key: Key, result: Result | None) -> Event:
    """Enter or correct a result. With None, the pairing is to be played again."""
    before = event.at(key)
    assert before is not None
    if before.b is None:
        raise DrawError(Objection.IS_A_BYE)
    after = before._replace(result=result, started=before.started and result is not None)
    event = _RULES[event.plan.format].after_result(event.with_pairings([after]), before, after)
    return _forfeit_the_withdrawn(event)


def pair_by_hand(event: Event, one: int, other: int) -> Event:
    if one == other:
        raise DrawError(Objection.CANNOT_PAIR)
    return _forfeit_the_withdrawn(_RULES[event.plan.format].pair_by_hand(event, one, other))


def cut_short(event: Event) -> Event:
    """Drop what has no result. A Swiss round with none loses its bye too, which would be a gift."""
    event = event.without(event.open)
    last = event.in_round(event.round)
    if event.plan.format is Format.SWISS and not any(each.stands for each in last):
        return event.without(last)
    return event


def can_end_a_match(score: tuple[int, int], length: int) -> bool:
    """Points beyond the length do not count.

    >>> [can_end_a_match(score, 5) for score in [(5, 3), (4, 3), (5, 5), (7, 0)]]
    [True, False, False, False]
    """
    return max(score) == length and 0 <= min(score) < length


def _forfeit_the_withdrawn(event: Event) -> Event:
    if not (gone := event.withdrawn):
        return event
    forfeited = []
    for pairing in event.open:
        if gone.intersection(pairing.players):
            # A bracket needs someone to go on, even if only to forfeit again.
            nobody = pairing.a if event.plan.format is Format.KNOCKOUT else None
            winner = next((each for each in pairing.players if each not in gone), nobody)
            forfeited.append(pairing._replace(result=Result(How.FORFEIT, winner)))
    return event.with_pairings(forfeited)
