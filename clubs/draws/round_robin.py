"""Everyone plays everyone: round by round in an evening, or in any order in a league."""

from .event import DrawError, Entrant, Event, Objection, Pairing, Stage


def total_rounds(players: int, legs: int) -> int:
    """With an odd number of players, one rests in each round.

    >>> total_rounds(6, 1), total_rounds(5, 2)
    (5, 10)
    """
    return (players - 1 + players % 2) * legs


def owes_a_draw(event: Event) -> bool:
    if event.plan.league:
        return not event.pairings
    return not event.open and event.round < total_rounds(len(event.entrants), event.plan.legs)


def draw(event: Event) -> Event:
    if not owes_a_draw(event):
        return event
    last = total_rounds(len(event.entrants), event.plan.legs)
    numbers = range(1, last + 1) if event.plan.league else [event.round + 1]
    return event.with_pairings(each for number in numbers for each in _round(event, number))


def enter(event: Event, entrant: Entrant) -> Event:
    """A league gains a round for each of the newcomer's matches."""
    if not event.plan.league:
        raise DrawError(Objection.TOO_LATE)
    opponents = enumerate(event.entrants * event.plan.legs, event.round + 1)
    new = [Pairing(Stage.MAIN, n, 0, each.number, entrant.number) for n, each in opponents]
    return event.with_entrant(entrant).with_pairings(new)


def after_result(event: Event, before: Pairing, after: Pairing) -> Event:
    if after.result is None and not event.plan.league and after.round < event.round:
        raise DrawError(Objection.ROUND_IS_PAST)
    return event


def pair_by_hand(event: Event, one: int, other: int) -> Event:
    raise DrawError(Objection.CANNOT_PAIR)


def _round(event: Event, number: int) -> list[Pairing]:
    """The circle method: one seat stays, and the others move round by one each time."""
    seats: list[int | None] = [*sorted((e.number for e in event.entrants), key=event.plan.lot)]
    seats += [None] * (len(seats) % 2)
    leg, turn = divmod(number - 1, len(seats) - 1)
    circle = [seats[0], *seats[1 + turn :], *seats[1 : 1 + turn]]
    if leg:
        circle.reverse()
    facing = [(circle[index], circle[-1 - index]) for index in range(len(circle) // 2)]
    pairs = [(a, b) for a, b in facing if a is not None and b is not None]
    return [Pairing(Stage.MAIN, number, slot, a, b) for slot, (a, b) in enumerate(pairs)]
