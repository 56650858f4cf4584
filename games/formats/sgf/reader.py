"""An `.sgf` file as a match, or as the one position that it holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from games.rules.position import START
from games.rules.state import CENTRED, Cube, MatchState

from ..mat.cells import Says
from ..mat.reader import MAX_GAMES, ReadMatch
from ..mat.sheet import WrittenGame
from ..mat.text import plain_name, read_date
from ..problems import FormatError, Problem
from ..setup import MAX_POINTS, Setup, checked_state
from ..transcript import ReadPosition, play_transcript, win_cell
from .game import PROPERTIES, Actions
from .places import COLOURS
from .trees import Node, each_tree

_HEADER = ("GM", "MI", "PW", "PB", "RU", "RE", "DT")
_BACKGAMMON = "6"
_VARIATIONS = re.compile(r"nackgammon|hypergammon\d?", re.IGNORECASE)
_RESULT = re.compile(r"([WB])\+\s*(\d{0,5})\s*(?:[A-Z]\w*)?", re.IGNORECASE | re.ASCII)
_FIGURE = re.compile(r"\s*(length|game|ws|bs)\s*:\s*(.*?)\s*", re.IGNORECASE | re.DOTALL)


class _Header:
    """A game's first node."""

    def __init__(self, node: Node) -> None:
        self._node = node
        found = filter(None, map(_FIGURE.fullmatch, node.get("MI", ())))
        figures = {each[1].lower(): _figure(each[2]) for each in found}
        self.length = figures.get("length", 0)
        self.number = figures.get("game")
        self.score = (figures["ws"], figures["bs"]) if {"ws", "bs"} <= set(figures) else None
        self.rules = {rule.strip().lower() for rule in self.text("RU").split(":")}

    def text(self, name: str) -> str:
        return plain_name(self._node.get(name, [""])[0])

    @property
    def names(self) -> tuple[str, str]:
        return self.text("PW"), self.text("PB")

    @property
    def jacoby(self) -> bool:
        return "jacoby" in self.rules and not self.length

    def continues(self, before: "_Header") -> bool:
        """Whether this can be a later game of the same match."""
        if self.number is None or before.number is None:
            return True
        return self.length == before.length and self.number > before.number


def read_sgf(text: str, max_games: int, max_events: int | None = None) -> ReadMatch | ReadPosition:
    headers: list[_Header] = []
    actions: list[Actions] = []
    events = 0
    for number, (_, nodes) in enumerate(each_tree(text, _HEADER + PROPERTIES, max_games), 1):
        header = _Header(nodes[0])
        if header.text("GM") != _BACKGAMMON:
            raise FormatError(Problem.NOT_STANDARD)
        if variation := _VARIATIONS.search(header.text("RU")):
            raise FormatError(Problem.OTHER_VARIATION, text=variation[0])
        if headers and not header.continues(headers[-1]):
            raise FormatError(Problem.SEVERAL_MATCHES, game=number)
        events += 2 * sum(len(node.get(colour, ())) for node in nodes for colour in COLOURS)
        if number > max_games or (max_events and events > max_events):
            raise FormatError(Problem.TOO_LONG, games=max_games)
        headers.append(header)
        actions.append(Actions(number, nodes))

    first = headers[0]
    if len(headers) == 1 and not first.text("RE") and (position := _position(first, actions[0])):
        return position
    games = list(_games(headers, actions))
    has_double = any(cell.says is Says.DOUBLE for game in games for cell in game.cells)
    has_cube = has_double or "nocube" not in first.rules
    return play_transcript(
        first.names,
        MatchState(first.length, cube_in_play=has_cube, jacoby=first.jacoby),
        games,
        has_crawford=any("crawford" in header.rules for header in headers),
        played_on=read_date(first.text("DT")),
    )


def match_starts(text: str) -> list[int]:
    """Where in the text each match begins. Whatever is damaged stays with the match before it."""
    starts, before = [0], None
    try:
        for start, nodes in each_tree(text, _HEADER, MAX_GAMES):
            header = _Header(nodes[0])
            if before and not header.continues(before):
                starts.append(start)
            before = header
    except FormatError:
        pass
    return starts


def _games(headers: Sequence[_Header], actions: Sequence[Actions]) -> Iterator[WrittenGame]:
    for number, (header, game) in enumerate(zip(headers, actions, strict=True), 1):
        game.add_unplayed_roll()
        if result := _RESULT.fullmatch(header.text("RE")):
            winner = COLOURS.index(result[1].upper())
            game.cells.append(win_cell(number, winner, int(result[2] or 0)))
        crawford = "crawfordgame" in header.rules
        yield WrittenGame(number, number, header.score, game.cells, crawford=crawford)


def _position(header: _Header, game: Actions) -> ReadPosition | None:
    """A saved position is a board that was set up, with at most the decision made in it."""
    board, cube, turn, dice = game.board, game.cube, game.turn, game.dice
    if game.cells:
        first, *rest = game.cells
        if first.board is None or any(cell.says in (Says.ROLL, Says.DOUBLE) for cell in rest):
            return None
        board, cube, turn, dice = first.board, first.cube, first.seat, first.dice
    elif board is None and dice is None:
        return None
    white, black = score = header.score or (0, 0)
    value, owner = cube or CENTRED
    # Black is at the bottom, as GNU Backgammon shows the position and as its ID has it.
    state = checked_state(
        (board or START).flipped(),
        turn=1 - (turn or 0),
        dice=dice or (0, 0),
        doubled=False,
        cube=Cube(value, None if owner is None else 1 - owner),
        length=header.length,
        score=(black, white),
        crawford="crawfordgame" in header.rules,
    )
    state = replace(state, cube_in_play="nocube" not in header.rules)
    return ReadPosition(header.names, score, Setup(state, header.jacoby))


def _figure(text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text) or int(text) > MAX_POINTS:
        raise FormatError(Problem.DAMAGED)
    return int(text)
