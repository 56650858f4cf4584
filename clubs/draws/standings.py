"""Places, and what broke each tie."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import groupby
from math import inf
from typing import NamedTuple

from .event import Event
from .records import Record, records


class TieBreak(StrEnum):
    """In the order in which they are tried."""

    AMONG_TIED = "among_tied"
    OPPONENTS = "opponents"
    DIFFERENCE = "difference"


class Standing(NamedTuple):
    number: int
    place: int
    wins: int
    losses: int
    out_in: int | None
    opponents_wins: int
    difference: int
    broken_by: TieBreak | None
    """The last tie-break that set this entrant apart from another with the same record."""
    is_shared: bool


def standings(event: Event) -> list[Standing]:
    found = records(event)

    def by_record(number: int) -> tuple[float, int]:
        out_in = found[number].out_in
        return inf if out_in is None else out_in, found[number].wins

    table: list[Standing] = []
    for _, tied in groupby(sorted(found, key=by_record, reverse=True), by_record):
        for level, broken_by in _break_tie(list(tied), found, list(TieBreak), None):
            place = len(table) + 1
            for number in level:
                record = found[number]
                figures = record.out_in, _opponents_wins(record, found), record.difference
                tally = number, place, record.wins, record.losses
                table.append(Standing(*tally, *figures, broken_by, len(level) > 1))
    return table


def _break_tie(
    tied: list[int],
    found: Mapping[int, Record],
    untried: Sequence[TieBreak],
    broken_by: TieBreak | None,
) -> Iterator[tuple[list[int], TieBreak | None]]:
    """The groups that stay level, best first."""
    if len(tied) == 1 or not untried:
        yield tied, broken_by
        return
    values = {number: _value(untried[0], found[number], set(tied), found) for number in tied}
    if len(set(values.values())) > 1:
        broken_by = untried[0]
    for _, level in groupby(sorted(tied, key=values.__getitem__, reverse=True), values.get):
        yield from _break_tie(list(level), found, untried[1:], broken_by)


def _value(tie_break: TieBreak, record: Record, tied: set[int], found: Mapping[int, Record]) -> int:
    if tie_break is TieBreak.AMONG_TIED:
        return sum(times for opponent, times in record.beat.items() if opponent in tied)
    return _opponents_wins(record, found) if tie_break is TieBreak.OPPONENTS else record.difference


def _opponents_wins(record: Record, found: Mapping[int, Record]) -> int:
    return sum(found[opponent].wins * times for opponent, times in record.met.items())
