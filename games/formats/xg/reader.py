"""An eXtreme Gammon file's records as a match, or as the one position that they hold."""

from collections.abc import Iterator, Sequence

from games.rules.plays import legal_plays
from games.rules.position import START
from games.rules.state import MatchState

from ..mat.cells import Cell, Says
from ..mat.reader import ReadMatch
from ..mat.sheet import WrittenGame
from ..problems import FormatError, Problem
from ..setup import MAX_POINTS, Setup, checked_state
from ..transcript import ReadPosition, cube_cell, play_transcript, roll_cell, win_cell
from .container import unpack_records
from .records import CubeTurn, GameEnd, GameStart, MatchStart, Move, Record, each_record

_MAX_UNPACKED_BYTES = 48 * 1024 * 1024
"""About 200 games."""

_ANSWERS = {0: Says.DROP, 1: Says.TAKE, 2: Says.BEAVER}
_POSITIONS = ([GameStart, CubeTurn], [GameStart, Move], [GameStart, CubeTurn, Move])


def read_xg(data: bytes, max_games: int, max_events: int | None = None) -> ReadMatch | ReadPosition:
    unpacked = unpack_records(data, _MAX_UNPACKED_BYTES)
    if unpacked is None:
        raise FormatError(Problem.TOO_LONG, games=min(max_games, 200))
    records = list(each_record(unpacked))
    if not records or not isinstance(header := records.pop(0), MatchStart):
        raise FormatError(Problem.DAMAGED)
    if not header.is_backgammon:
        raise FormatError(Problem.NOT_STANDARD)
    if [type(record) for record in records] in _POSITIONS:
        return _position(header, records)

    games: list[list[Record]] = []
    for record in records:
        if isinstance(record, GameStart):
            games.append([])
        if not games or isinstance(record, MatchStart):
            raise FormatError(Problem.DAMAGED)
        games[-1].append(record)
    if len(games) > max_games or (max_events and len(records) > max_events):
        raise FormatError(Problem.TOO_LONG, games=max_games)
    return play_transcript(
        header.names,
        MatchState(header.length, jacoby=header.jacoby),
        [_game(number, game) for number, game in enumerate(games, 1)],
        has_crawford=header.has_crawford,
        played_on=header.played_on,
    )


def _position(header: MatchStart, records: Sequence[Record]) -> ReadPosition:
    start, last = records[0], records[-1]
    assert isinstance(start, GameStart)
    assert isinstance(last, CubeTurn | Move)
    state = checked_state(
        last.board or START,
        turn=last.seat,
        dice=last.dice if isinstance(last, Move) else (0, 0),
        doubled=isinstance(last, CubeTurn) and last.is_double,
        cube=start.cube if last.cube.owner is None else last.cube,
        length=header.length,
        score=start.score,
        crawford=start.crawford,
    )
    return ReadPosition(header.names, start.score, Setup(state, header.jacoby, header.beavers))


def _game(number: int, records: Sequence[Record]) -> WrittenGame:
    start = records[0]
    assert isinstance(start, GameStart)
    game = WrittenGame(number, number, start.score, crawford=start.crawford)
    for record in records:
        if isinstance(record, CubeTurn):
            game.cells += _cube_cells(number, record)
        elif isinstance(record, Move):
            game.cells += _roll_cells(number, record)
    turns = [record for record in records if isinstance(record, CubeTurn | Move)]
    if game.cells:
        game.cells[0].cube = start.cube if turns[0].cube.owner is None else turns[0].cube
    if isinstance(end := records[-1], GameEnd) and (winner := end.winner) is not None:
        # The points of a resigned match can be any number, but the score is right.
        gain = end.score[winner] - start.score[winner]
        points = min(max(gain if gain > 0 else end.points, 0), MAX_POINTS)
        game.cells.append(win_cell(number, winner, points))
    return game


def _cube_cells(game: int, turn: CubeTurn) -> Iterator[Cell]:
    if not turn.is_double:
        return
    seat = turn.seat
    double = cube_cell(game, seat, Says.DOUBLE)
    double.board = turn.board
    yield double
    for answer in turn.answers:
        seat = 1 - seat
        if says := _ANSWERS.get(answer):
            yield cube_cell(game, seat, says)
        if says is not Says.BEAVER:
            return


def _roll_cells(game: int, move: Move) -> Iterator[Cell]:
    """The board after a play is always right, so the hops only count where they lead to it."""
    board, ending, dice = move.board, move.ending, move.dice
    if ending is None and 0 in dice:
        return
    if board is None or 0 in dice:
        raise FormatError(Problem.DAMAGED)
    before = board.seen_by(move.seat)
    steps = move.steps if ending else None
    outcome = None
    if ending and before.after_all(move.steps) != ending:
        steps = legal_plays(before, dice).get(ending, ())
        outcome = None if steps or ending == before else ending
    cell = roll_cell(game, move.seat, dice, steps)
    cell.board, cell.outcome = board, outcome
    yield cell
