"""A match's events as a file that GNU Backgammon loads."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby, pairwise

from games.rules.events import Event, Kind
from games.rules.position import BAR, START
from games.rules.state import CENTRED, SEATS, GameEnding, MatchState

from ..mat.text import plain_name
from ..mat.writer import has_crawford_rule
from .places import COLOURS, letter_of

_GIVEN_UP = (GameEnding.RESIGNED, GameEnding.FORFEIT)


def write_sgf(names: Sequence[str], events: Sequence[Event], played_on: date | None = None) -> str:
    players = "".join(
        f"P{COLOURS[seat]}[{_escaped(name) or f'Player {seat + 1}'}]"
        for seat, name in enumerate(names)
    )
    header = players + (f"DT[{played_on.isoformat()}]" if played_on else "")
    has_crawford = has_crawford_rule(events)
    games = (list(game) for _, game in groupby(events, key=lambda event: event.state.game))
    return "".join(
        "(" + "\n".join([_first_node(game, header, has_crawford), *_nodes(game)]) + ")\n"
        for game in games
    )


def _escaped(name: str) -> str:
    return re.sub(r"[\\\]:]", r"\\\g<0>", plain_name(name))


def _first_node(game: Sequence[Event], header: str, has_crawford: bool) -> str:
    start, result = game[0].state, game[-1].state.game_result
    rules = {
        "NoCube": not start.cube_in_play,
        "Crawford": has_crawford,
        "CrawfordGame": start.crawford,
        "Jacoby": start.jacoby,
    }
    white, black = start.score
    node = ";FF[4]GM[6]CA[UTF-8]AP[Tavlino:1]"
    node += f"MI[length:{start.length}][game:{start.game - 1}][ws:{white}][bs:{black}]{header}"
    if named := ":".join(rule for rule, applies in rules.items() if applies):
        node += f"RU[{named}]"
    if result:
        node += f"RE[{COLOURS[result.winner]}+{result.points}{'R' * (result.ending in _GIVEN_UP)}]"
    return node


def _nodes(game: Sequence[Event]) -> Iterator[str]:
    start = game[0].state
    if start.position != START:
        yield _board(start)
    if start.cube != CENTRED:
        yield f";CV[{start.cube.value}]"
        yield f";CP[{'c' if start.cube.owner is None else COLOURS[start.cube.owner].lower()}]"
    unplayed = None
    for before, event in pairwise(game):
        if event.seat is None:
            continue
        colour = COLOURS[event.seat]
        match event.kind:
            case Kind.OPENING | Kind.ROLL:
                unplayed = f";PL[{colour}]DI[{_dice(event)}]"
            case Kind.PLAY:
                unplayed = None
                yield from _play(before.state, event, event.seat)
            case Kind.DOUBLE | Kind.DROP:
                yield f";{colour}[{event.kind.value}]"
            case Kind.TAKE:
                yield from _take(before.state, event, event.seat)
    if unplayed:
        yield unplayed


def _play(before: MatchState, event: Event, seat: int) -> Iterator[str]:
    """An illegal play is written as a roll with no play, and then the board that it left."""
    steps = () if event.illegal else event.steps
    letters = "".join(letter_of(point, seat) for step in steps for point in step)
    yield f";{COLOURS[seat]}[{_dice(event)}{letters}]"
    if event.illegal and event.state.position != before.position:
        yield _board(event.state)


def _take(before: MatchState, event: Event, seat: int) -> Iterator[str]:
    """A beaver is a double in answer to a double, and a raccoon is one more."""
    value = before.cube.value * 2
    while value < event.state.cube.value:
        yield f";{COLOURS[seat]}[double]"
        value, seat = value * 2, 1 - seat
    yield f";{COLOURS[seat]}[take]"


def _board(state: MatchState) -> str:
    node = f";PL[{COLOURS[state.turn or 0]}]AE[a:y]"
    for seat in SEATS:
        checkers = state.position[seat]
        places = (f"[{letter_of(point, seat)}]" * checkers[point] for point in range(1, BAR + 1))
        if values := "".join(places):
            node += f"A{COLOURS[seat]}{values}"
    return node


def _dice(event: Event) -> str:
    assert event.dice is not None
    return f"{max(event.dice)}{min(event.dice)}"
