"""A knockout and its consolation. Slots 2n and 2n + 1 of a round feed slot n of the next."""

from contextlib import suppress

from .event import DrawError, Entrant, Event, Key, Objection, Pairing, Stage


def depth(event: Event, stage: Stage) -> int:
    """How many rounds a stage has, or 0 before it is drawn."""
    return len(event.in_round(1, stage)).bit_length()


def champion(event: Event, stage: Stage) -> int | None:
    final = event.at((stage, depth(event, stage), 0))
    return final.winner if final else None


def awaiting_consolation(event: Event) -> set[int]:
    """Those who have a place in a consolation that cannot be drawn yet."""
    if not event.plan.consolation or depth(event, Stage.CONSOLATION):
        return set()
    losers, is_complete = _first_losers(event)
    return set() if is_complete and len(losers - event.withdrawn) < 2 else losers


def owes_a_draw(event: Event) -> bool:
    return draw(event) != event


def draw(event: Event) -> Event:
    """Make every pairing whose two players are known."""
    if not event.pairings:
        return _first_round(event, Stage.MAIN, {each.number for each in event.entrants})
    known = {each.key: each for each in event.pairings}
    new = []
    for (stage, number, slot), upper in known.items():
        lower, following = known.get((stage, number, slot + 1)), _next_key(upper)
        if slot % 2 or lower is None or following in known:
            continue
        if upper.winner is not None and lower.winner is not None:
            new.append(Pairing.of(following, upper.winner, lower.winner))
    event = event.with_pairings(new)
    if event.plan.consolation and not depth(event, Stage.CONSOLATION):
        losers, is_complete = _first_losers(event)
        if is_complete and len(field := losers - event.withdrawn) > 1:
            return _first_round(event, Stage.CONSOLATION, field)
    return event


def enter(event: Event, entrant: Entrant) -> Event:
    return _into_a_bye(event.with_entrant(entrant), Stage.MAIN, entrant.number)


def after_result(event: Event, before: Pairing, after: Pairing) -> Event:
    if after.result and after.winner is None:
        raise DrawError(Objection.NEEDS_A_WINNER)
    if before.winner != after.winner:
        event = _undo_after(event, after)
    return _review_consolation(event) if after.stage is Stage.MAIN else event


def pair_by_hand(event: Event, one: int, other: int) -> Event:
    """In a first round, the second player changes places with the first one's opponent."""
    for stage in (Stage.CONSOLATION, Stage.MAIN):
        seats = {n: each for each in event.in_round(1, stage) for n in each.players}
        if one in seats and other in seats:
            break
    else:
        raise DrawError(Objection.CANNOT_PAIR)
    first, second = seats[one], seats[other]
    if first.stands or second.stands:
        raise DrawError(Objection.ALREADY_STARTED)
    if first == second:
        return event
    left = [n for n in (second.opponent_of(other), first.opponent_of(one)) if n is not None]
    if not left or {one, other} & event.withdrawn:
        raise DrawError(Objection.CANNOT_PAIR)
    event = _undo_after(_undo_after(event, first), second)
    rest = Pairing.of(second.key, left[0], left[1] if len(left) > 1 else None)
    return event.with_pairings([Pairing.of(first.key, one, other), rest])


def _next_key(pairing: Pairing) -> Key:
    return pairing.stage, pairing.round + 1, pairing.slot // 2


def _first_round(event: Event, stage: Stage, field: set[int]) -> Event:
    """The highest seeds get the byes, and meet as late as they can."""
    plan = event.plan
    ratings = {each.number: each.rating if plan.seeded else 0 for each in event.entrants}
    seeds = sorted(field, key=lambda each: (-ratings[each], plan.lot(stage, each)))
    lines = [0]
    while len(lines) < len(seeds):
        lines = [seed for each in lines for seed in (each, 2 * len(lines) - 1 - each)]
    return event.with_pairings(
        Pairing.of((stage, 1, slot), seeds[high], seeds[low] if low < len(seeds) else None)
        for slot, (high, low) in enumerate(zip(lines[::2], lines[1::2], strict=True))
    )


def _is_fixed(event: Event, pairing: Pairing) -> bool:
    """A forfeit that only follows from a withdrawal can be undone, since it would follow again."""
    result = pairing.result
    if result and not result.was_played and not pairing.started:
        return pairing.stands and not event.withdrawn.issuperset(pairing.losers)
    return pairing.stands


def _undo_after(event: Event, pairing: Pairing) -> Event:
    """Remove the pairings that this one's winner went on to."""
    while following := event.at(_next_key(pairing)):
        if _is_fixed(event, following):
            raise DrawError(Objection.UNDER_WAY)
        event, pairing = event.without([following]), following
    return event


def _into_a_bye(event: Event, stage: Stage, number: int) -> Event:
    """A holder who has no opponent yet is taken first, and then the lowest seed."""
    ratings = {each.number: each.rating if event.plan.seeded else 0 for each in event.entrants}
    byes = [p for p in event.in_round(1, stage) if p.b is None and p.a not in event.withdrawn]
    byes.sort(
        key=lambda p: (bool(event.at(_next_key(p))), ratings[p.a], event.plan.lot(number, p.a))
    )
    for bye in byes:
        with suppress(DrawError):
            return _undo_after(event, bye).with_pairings([Pairing.of(bye.key, bye.a, number)])
    raise DrawError(Objection.NO_BYE_LEFT)


def _first_losers(event: Event) -> tuple[set[int], bool]:
    """Who lost their first played match, and whether nobody else still can."""
    losers: set[int] = set()
    settled: set[int] = set()
    for pairing in sorted(event.in_stage(Stage.MAIN), key=lambda each: each.round):
        if pairing.result and pairing.result.was_played:
            losers |= set(pairing.losers) - settled
            settled.update(pairing.players)
        settled.update(pairing.losers)
    is_complete = len(settled | event.withdrawn) == len(event.entrants)
    return losers, is_complete or champion(event, Stage.MAIN) is not None


def _review_consolation(event: Event) -> Event:
    """Bring a consolation that has been drawn in line with a corrected result."""
    seats = {n: each.key for each in event.in_round(1, Stage.CONSOLATION) for n in each.players}
    if not seats:
        return event
    losers, is_complete = _first_losers(event)
    leaving, joining = sorted(seats.keys() - losers), sorted(losers - event.withdrawn - set(seats))
    if is_complete and not leaving and not joining:
        return event
    drawn = event.in_stage(Stage.CONSOLATION)
    if not any(_is_fixed(event, each) for each in drawn):
        return event.without(drawn)
    for number in leaving:
        event = _unseat(event, seats[number], number, joining.pop() if joining else None)
    for number in joining:
        with suppress(DrawError):
            event = _into_a_bye(event, Stage.CONSOLATION, number)
    return event


def _unseat(event: Event, key: Key, number: int, successor: int | None) -> Event:
    pairing = event.at(key)
    assert pairing is not None
    left = [each for each in (pairing.opponent_of(number), successor) if each is not None]
    if left and not _is_fixed(event, pairing):
        with suppress(DrawError):
            new = Pairing.of(key, left[0], left[1] if len(left) > 1 else None)
            return _undo_after(event, pairing).with_pairings([new])
    raise DrawError(Objection.CONSOLATION_UNDER_WAY)
