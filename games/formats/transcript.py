"""What the readers of `.xg` and `.sgf` share: they list each game's actions as a `.mat` file's
cells, so that one piece of code plays through and judges every format.

These files have no lines that a person would count, so a cell's `line` is its game's number.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from games.rules.position import BAR, OFF, Dice, Steps
from games.rules.state import MatchState

from .mat.cells import Cell, Says
from .mat.reader import ReadMatch, play_games
from .mat.sheet import WrittenGame
from .problems import Finding, FormatError, Problem
from .setup import Setup

_POINT_NAMES = {BAR: "bar", OFF: "off"}
_WORDS = {Says.DOUBLE: "Doubles", Says.BEAVER: "Beavers", Says.TAKE: "Takes", Says.DROP: "Drops"}


@dataclass(frozen=True, slots=True)
class ReadPosition:
    """A file that holds one decision, and no match."""

    names: tuple[str, str]
    score: tuple[int, int]
    """In the order of the names, whichever of them sits at the bottom."""
    setup: Setup


def roll_cell(game: int, seat: int, dice: Dice, steps: Steps | None) -> Cell:
    """`steps` is None for a roll that was never played."""
    hops = ("/".join(_POINT_NAMES.get(point, str(point)) for point in step) for step in steps or ())
    text = " ".join([f"{max(dice)}{min(dice)}:", *hops])
    return Cell(Says.ROLL, game, 0, text, seat, dice, steps or (), passes=steps == ())


def cube_cell(game: int, seat: int, says: Says) -> Cell:
    return Cell(says, game, 0, _WORDS[says], seat)


def win_cell(game: int, seat: int, points: int) -> Cell:
    text = f"Wins {points} point{'s' * (points != 1)}"
    return Cell(Says.WIN, game, 0, text, seat, number=points)


def play_transcript(
    names: tuple[str, str],
    terms: MatchState,
    games: Sequence[WrittenGame],
    *,
    has_crawford: bool,
    played_on: date | None,
) -> ReadMatch:
    if not any(game.cells for game in games):
        raise FormatError(Problem.NO_MOVES)
    try:
        match = play_games(names, terms, games, [], has_crawford=has_crawford)
    except FormatError as error:
        raise FormatError.of(_in_its_game(error.finding)) from error
    warnings = [_in_its_game(warning) for warning in match.warnings]
    return replace(match, warnings=warnings, played_on=played_on)


def _in_its_game(finding: Finding) -> Finding:
    if finding.line is None:
        return finding
    return Finding(finding.problem, None, {**finding.details, "game": finding.line})
