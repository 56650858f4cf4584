"""A match's events as a file that other programs import."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from games.rules.events import Event, Kind
from games.rules.position import BAR, START
from games.rules.state import CENTRED, MatchState

from ..setup import Setup
from ..xgid import write_xgid
from .text import plain_lines

_CELL_WIDTH = 28
_NAME_BYTES = 31
# Each of these ends a name, a tag or a line in some program's reader.
_RESERVED = re.compile(r'[:;,#"\[\]/]')


def write_match(
    names: Sequence[str], events: Sequence[Event], tags: Mapping[str, str] | None = None
) -> str:
    first = events[0].state
    names = [_plain(name) or f"Player {seat + 1}" for seat, name in enumerate(names)]
    header = {
        **(tags or {}),
        "Player 1": names[0],
        "Player 2": names[1],
        "Variation": "Backgammon",
        "Crawford": "On" if has_crawford_rule(events) else "Off",
        **({"Jacoby": "On"} if first.jacoby else {}),
        "CubeLimit": "1024" if first.cube_in_play else "1",
    }
    lines = [f'; [{name} "{value}"]' for name, value in header.items()]
    lines += ["", f" {first.length} point match"]
    for _, game in groupby(events, key=lambda event: event.state.game):
        lines += ["", *_game(names, list(game))]
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _plain(name: str) -> str:
    words = _RESERVED.sub(" ", " ".join(plain_lines(name))).split()
    return " ".join(words).encode()[:_NAME_BYTES].decode(errors="ignore").strip()


def has_crawford_rule(events: Sequence[Event]) -> bool:
    starts = [event.state for event in events if event.kind is Kind.GAME_START]
    due = any(state.score.count(state.length - 1) == 1 for state in starts)
    return bool(events[0].state.length) and (not due or any(state.crawford for state in starts))


def _game(names: Sequence[str], events: list[Event]) -> Iterator[str]:
    start = events[0].state
    left, right = (f"{name} : {points}" for name, points in zip(names, start.score, strict=True))
    yield f" Game {start.game}"
    yield f" {left:<{_CELL_WIDTH + 2}}  {right}"
    if (start.position, start.cube) != (START, CENTRED):
        yield f'; [Position "{write_xgid(Setup(start))}"]'

    rows: list[list[str]] = []
    for seat, cell in _cells(names, events):
        if not (seat and rows and not rows[-1][1]):
            rows.append(["", ""])
        rows[-1][seat] = cell
    end = events[-1].state
    closing = []
    if result := end.game_result:
        won = f" Wins {result.points} point{'s' * (result.points != 1)}"
        won += " and the match" if end.result and end.result.winner is not None else ""
        if result.winner and rows and not rows[-1][1]:
            rows[-1][1] = won
        else:
            closing = [" " * (5 + _CELL_WIDTH * result.winner) + won]
    for number, (left, right) in enumerate(rows, 1):
        yield f"{number:3}) {left:<{_CELL_WIDTH - 1}} {right}"
    yield from closing


def _cells(names: Sequence[str], events: list[Event]) -> Iterator[tuple[int, str]]:
    unplayed = None
    for before, event in pairwise(events):
        if event.seat is None:
            continue
        match event.kind:
            case Kind.OPENING | Kind.ROLL:
                unplayed = event.seat, f"{_dice(event)} ????"
            case Kind.PLAY:
                unplayed = None
                yield event.seat, f"{_dice(event)} {_play(names, before.state, event)}"
            case Kind.DOUBLE:
                yield event.seat, f" Doubles => {event.state.cube.value * 2}"
            case Kind.TAKE if event.state.cube.value > before.state.cube.value * 2:
                yield event.seat, f" Beavers => {event.state.cube.value}"
            case Kind.TAKE:
                yield event.seat, " Takes"
            case Kind.DROP:
                yield event.seat, " Drops"
    if unplayed:
        yield unplayed


def _dice(event: Event) -> str:
    assert event.dice is not None
    return f"{max(event.dice)}{min(event.dice)}:"


def _play(names: Sequence[str], before: MatchState, event: Event) -> str:
    assert event.seat is not None
    if event.illegal and not event.steps:
        moved = event.state.position != before.position
        return _whole_position(names, event.state, 1 - event.seat) if moved else "Cannot Move"
    position = before.position.seen_by(event.seat)
    hops = []
    for step in event.steps:
        hops.append(f"{step.origin}/{step.target}" + "*" * (position.enemies_on(step.target) == 1))
        position = position.after(step)
    return " ".join(hops)


def _whole_position(names: Sequence[str], state: MatchState, seat: int) -> str:
    """An illegal play as the position that it left, from the side of the seat that rolls next."""
    mine, theirs = state.position.seen_by(seat)
    owner = {None: 0, seat: 1}.get(state.cube.owner, -1)
    fields = (
        *(state.length, 0, 1, 0, 0, names[seat], names[1 - seat], int(state.crawford)),
        *(state.score[seat], state.score[1 - seat], state.cube.value, owner, -theirs[BAR]),
        *(mine[point] or -theirs[BAR - point] for point in range(1, BAR)),
        *(mine[BAR], 0, 0),
    )
    return f"Illegal play ({''.join(f'{field};' for field in fields)})"
