"""The syntax of SGF: a tree for each game, of nodes that hold properties."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from ..problems import FormatError, Problem

Node = dict[str, list[str]]

_MOST_TOKENS = 500_000
"""An analysed turn has about six."""
_STARTS_WITHIN = 4000
_LONGEST_PROPERTY = 10_000

_TREE = re.compile(r"\(\s*+;\s*+[A-Z]{1,2}\s*+\[")
_VALUE = re.compile(r"\[((?:[^\\\]]++|\\.)*+)\]", re.DOTALL)
_TOKEN = re.compile(r"\s*+(?:([();])|([A-Za-z]++)(?:\s*+\[(?:[^\\\]]++|\\.)*+\])++)", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:\r\n|[\r\n]|(.))")


class Tree(NamedTuple):
    start: int
    """Where it begins in the text."""
    nodes: list[Node]
    """Of the first variation, and only those that have a wanted property."""


def is_sgf(text: str) -> bool:
    """A mail's header or a title may stand before the first game."""
    return bool(_TREE.search(text, 0, _STARTS_WITHIN))


def each_tree(text: str, wanted: Collection[str], max_games: int) -> Iterator[Tree]:
    """Nearly all of a file is analysis, so other properties are passed over without a copy."""
    position, tokens = 0, 0
    while found := _TREE.search(text, position):
        position, depth, is_main_line = found.start(), 0, True
        nodes: list[Node] = [{}]
        while depth or position == found.start():
            if (token := _TOKEN.match(text, position)) is None:
                raise FormatError(Problem.DAMAGED)
            if (tokens := tokens + 1) > _MOST_TOKENS:
                raise FormatError(Problem.TOO_LONG, games=max_games)
            position, (mark, name) = token.end(), token.groups()
            if mark == "(":
                depth += 1
            elif mark == ")":
                depth, is_main_line = depth - 1, False
            elif is_main_line and mark and nodes[-1]:
                nodes.append({})
            elif is_main_line and name in wanted:
                nodes[-1].setdefault(name, []).extend(_values(text[token.end(2) : position]))
        yield Tree(found.start(), nodes)
    # What follows may be a signature, but not the start of a game that was cut off.
    if text[position:].lstrip().startswith("("):
        raise FormatError(Problem.DAMAGED)


def _values(written: str) -> list[str]:
    if len(written) > _LONGEST_PROPERTY:
        raise FormatError(Problem.DAMAGED)
    return [_ESCAPE.sub(lambda found: found[1] or "", each) for each in _VALUE.findall(written)]
