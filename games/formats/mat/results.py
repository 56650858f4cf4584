"""Who won a written game and how much, from its result line, its board and the next score."""

from typing import NamedTuple

from games.rules.state import GameEnding, GameResult, MatchState, Win

from ..problems import Finding, FormatError, Problem
from .cells import Cell, Says


class Claim(NamedTuple):
    """What a file says of a game's result; either part may be missing."""

    winners: list[int]
    """The seat that each sign points to: the columns first, then the score."""
    points: int | None
    cell: Cell | None

    @property
    def winner(self) -> int | None:
        return next(iter(self.winners), None)


def read_claim(cells: list[Cell], start: MatchState, next_score: tuple[int, int] | None) -> Claim:
    wins = [cell for cell in cells if cell.says is Says.WIN]
    concessions = [cell for cell in cells if cell.says is Says.RESIGN]
    if concessions and concessions[-1].line < cells[-1].line and not wins:
        concessions = []  # Play went on, so it was refused.
    written = wins + concessions[-1:]
    winners = [cell.seat ^ (cell.says is Says.RESIGN) for cell in written if cell.seat is not None]
    points = [cell.number for cell in written if cell.number]

    if next_score:
        gains = [after - before for before, after in zip(start.score, next_score, strict=True)]
        if min(gains) == 0 < max(gains):
            winners.append(gains.index(max(gains)))
            points.append(max(gains))
    if points and any(cell.ends_match for cell in wins):
        able = [seat for seat in (0, 1) if start.away(seat) <= points[0]]
        winners += able if len(able) == 1 else []
    return Claim(winners, next(iter(points), None), next(iter(written), None))


def settle(
    state: MatchState, on_board: GameResult | None, claim: Claim, warnings: list[Finding]
) -> GameResult | None:
    """The result of a game that stopped in this state; None if it has none."""
    cell, cube = claim.cell, state.cube.value
    if cell is None and on_board:
        return on_board
    winner = claim.winner
    if on_board and (winner is None or on_board.winner in claim.winners):
        winner = on_board.winner
    if winner is None:
        if cell:
            raise FormatError(Problem.UNKNOWN_COLUMN, cell.line, text=cell.text)
        return None

    points = claim.points or (on_board.points if on_board else cube)
    decides = bool(state.length) and points >= state.away(winner)
    if on_board:
        cut_short = decides and points <= on_board.points
        jacoby = not state.length and state.cube.owner is None and points == 1
        result = on_board._replace(winner=winner, points=on_board.points if cut_short else points)
        ordinary = (result == on_board or jacoby) and claim.winner in (None, on_board.winner)
    else:
        win = Win(min(-(-points // cube), Win.BACKGAMMON))
        result = GameResult(winner, points, win, GameEnding.RESIGNED)
        ordinary = bool(claim.points) and (decides or points == win * cube)
    if decides and (points > Win.BACKGAMMON * cube or not state.rolls):
        return GameResult(winner, state.away(winner), Win.SINGLE, GameEnding.FORFEIT)
    if cell and not ordinary:
        warnings.append(Finding(Problem.ODD_RESULT, cell.line, {"text": cell.text}))
    return result
