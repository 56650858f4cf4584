"""The Swiss system, by rounds or by lives."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count

from .event import DrawError, Entrant, Event, Objection, Pairing, Plan, Stage
from .records import Record, records

_BYE = -1
_FIRST_BLOCK = 16
_NEIGHBOURS = 24
"""A matching first tries only players this near in the order, which is much faster."""

# Each kind of cost outweighs any sum of the kinds before it.
_LOT = 2**24
_UNEQUAL = _LOT * 2**8
_REMATCH = _UNEQUAL * 2**32

_Pair = tuple[int, int | None]


def usual_rounds(players: int) -> int:
    """Enough to leave at most one player unbeaten.

    >>> [usual_rounds(players) for players in (2, 8, 9)]
    [1, 3, 4]
    """
    return max((players - 1).bit_length(), 1)


def owes_a_draw(event: Event) -> bool:
    return bool(_to_pair(event, records(event))[1])


def draw(event: Event) -> Event:
    """Pair whoever lacks an opponent in this round, or else draw the next round if it is due."""
    found = records(event)
    number, players = _to_pair(event, found)
    if not players:
        return event
    byes = [p for p in event.in_round(number) if p.b is None and p.a in _playing(event, found)]
    if byes:
        # Nobody keeps a bye while someone else has no opponent.
        event = event.without(byes)
        found, players = records(event), players + [bye.a for bye in byes]
    return _add(event, number, _pair(event.plan, number, players, found))


def enter(event: Event, entrant: Entrant) -> Event:
    plan, begun = event.plan, event.round
    if plan.lives:
        is_in_time = begun < plan.lives and (begun < 2 or (begun == 2 and bool(event.open)))
        is_in_time = is_in_time and (plan.rounds is None or begun < plan.rounds)
    else:
        is_in_time = 2 * begun < (plan.rounds or 0)
    if not is_in_time:
        raise DrawError(Objection.TOO_LATE)
    return event.with_entrant(entrant._replace(missed=begun))


def after_result(event: Event, before: Pairing, after: Pairing) -> Event:
    """A new winner in an earlier round undoes whatever has not started in the current one."""
    if after.round == event.round:
        return event
    if after.result is None:
        raise DrawError(Objection.ROUND_IS_PAST)
    if before.winner == after.winner or not event.open:
        return event
    gone = event.withdrawn
    loose = [p for p in event.in_round(event.round) if not p.stands and p.a not in gone]
    event = event.without(loose)
    # If the whole round is undone, whoever came during it has not missed it.
    begun = event.round
    return event._replace(
        entrants=tuple(each._replace(missed=min(each.missed, begun)) for each in event.entrants)
    )


def pair_by_hand(event: Event, one: int, other: int) -> Event:
    """The two meet in this round, and so do the opponents whom they leave."""
    number, playing = event.round, _playing(event, records(event))
    if not event.open or one not in playing or other not in playing:
        raise DrawError(Objection.CANNOT_PAIR)
    undone = [each for each in event.in_round(number) if {one, other} & set(each.players)]
    if any(each.stands for each in undone):
        raise DrawError(Objection.ALREADY_STARTED)
    left = [each for pairing in undone for each in pairing.players if each not in (one, other)]
    pairs: list[_Pair] = [(one, other)]
    if left:
        pairs.append((left[0], left[1] if len(left) > 1 else None))
    for entrant in event.entrants:
        if entrant.number in (one, other) and entrant.missed == number:
            event = event.with_entrant(entrant._replace(missed=number - 1))
    return _add(event.without(undone), number, pairs)


def _playing(event: Event, found: Mapping[int, Record]) -> set[int]:
    return {number for number, record in found.items() if record.out_in is None} - event.withdrawn


def _to_pair(event: Event, found: Mapping[int, Record]) -> tuple[int, list[int]]:
    """The round that needs pairings, and for whom."""
    number, playing = event.round, _playing(event, found)
    if len(playing) < 2:
        return number, []
    seated = {each for pairing in event.in_round(number) for each in pairing.players}
    due = {each.number for each in event.entrants if each.missed < number}
    if unseated := (playing & due) - seated:
        return number, sorted(unseated)
    if event.open or number == event.plan.rounds:
        return number, []
    return number + 1, sorted(playing)


def _add(event: Event, number: int, pairs: Sequence[_Pair]) -> Event:
    taken = {each.slot for each in event.in_round(number)}
    slots = (slot for slot in count() if slot not in taken)
    return event.with_pairings(Pairing.of((Stage.MAIN, number, next(slots)), *two) for two in pairs)


def _pair(plan: Plan, number: int, players: list[int], found: Mapping[int, Record]) -> list[_Pair]:
    """The best records come first, and the bye last.

    Matching 256 players at once takes over a second. So a large field is paired in blocks of
    neighbours, which grow until the round is as good as a matching of the whole field.
    """
    order = sorted(players, key=lambda each: (-found[each].wins, plan.lot(number, each)))
    lot = partial(plan.lot, number)
    resting = _may_rest(order, found)[-1:]
    playing = [each for each in order if each not in resting]
    # No pairing has more equal records than that of each player with the next.
    ideal = sum(_inequality(a, b, found) for a, b in zip(playing[::2], playing[1::2], strict=True))
    size, least = _FIRST_BLOCK, None
    while size < len(order):
        blocks = (playing[start : start + size] for start in range(0, len(playing), size))
        pairs = [pair for block in blocks for pair in _match(block, found, lot)]
        cost = _total_cost(pairs, found)
        if cost > ideal and least is None:
            # Without lots the matching is quick. It is not unique, but its cost is.
            least = _total_cost(_match(order, found, lambda *about: 0), found)
        if cost in (ideal, least):
            return [*pairs, *((each, None) for each in resting)]
        size *= 2
    return _match(order, found, lot)


def _may_rest(order: list[int], found: Mapping[int, Record]) -> list[int]:
    """In an odd field, those with the worst record among those with the fewest byes."""
    claims = {each: (found[each].byes, found[each].wins) for each in order}
    best = min(claims.values())
    return [each for each in order if claims[each] == best] if len(order) % 2 else []


def _inequality(a: int, b: int, found: Mapping[int, Record]) -> int:
    return (found[a].wins - found[b].wins) ** 2 * _UNEQUAL


def _cost(a: int, b: int, found: Mapping[int, Record]) -> int:
    return found[a].met[b] * _REMATCH + _inequality(a, b, found)


def _total_cost(pairs: list[_Pair], found: Mapping[int, Record]) -> int:
    return sum(_cost(a, b, found) for a, b in pairs if b is not None)


def _match(order: list[int], found: Mapping[int, Record], lot: Callable[..., int]) -> list[_Pair]:
    pairs = _match_within(_NEIGHBOURS, order, found, lot)
    if len(order) > _NEIGHBOURS and _total_cost(pairs, found) >= _REMATCH:
        return _match_within(len(order), order, found, lot)
    return pairs


def _match_within(
    reach: int, order: list[int], found: Mapping[int, Record], lot: Callable[..., int]
) -> list[_Pair]:
    """The matching of least cost. The lots make it unique, so no library's version can alter it."""
    # Imported here, since it is large and only the worker that draws needs it.
    import networkx

    near = ((a, b) for index, a in enumerate(order, 1) for b in order[index : index + reach])
    costs = {(a, b): _cost(a, b, found) + lot(a, b) % _LOT for a, b in near}
    costs |= {(each, _BYE): lot(each, "bye") % _LOT for each in _may_rest(order, found)}
    ceiling = max(costs.values()) + 1
    graph = networkx.Graph()
    graph.add_weighted_edges_from((a, b, ceiling - cost) for (a, b), cost in costs.items())
    matched = networkx.max_weight_matching(graph, maxcardinality=True)
    rank = {each: index for index, each in enumerate([*order, _BYE])}
    pairs = [sorted(pair, key=rank.__getitem__) for pair in matched]
    pairs.sort(key=lambda pair: (pair[1] == _BYE, rank[pair[0]]))
    return [(a, None if b == _BYE else b) for a, b in pairs]
