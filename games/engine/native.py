"""The bridge to bgsage. It loads on first use, which should only be in a pool's child.

The native module is not bgsage's public API; the tests hold it against `checker_play`.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from games.rules.position import BAR, START, Dice, Position
from games.rules.state import MAX_LENGTH

from .stakes import Owner, Stakes

Board = list[int]
"""The opponent's bar, my points 1 to 24 with the opponent's checkers negative, my bar."""


class Odds(NamedTuple):
    """Cubeless probabilities. Wins include gammons, and gammons include backgammons."""

    win: float
    win_gammon: float
    win_backgammon: float
    lose_gammon: float
    lose_backgammon: float

    def flipped(self) -> "Odds":
        return Odds(1 - self.win, *self[3:], *self[1:3])


class _Engine(NamedTuple):
    module: Any
    networks: Any
    bearoffs: Any
    owners: dict[Owner, Any]


@cache
def _engine() -> _Engine:
    import bgbot_cpp
    from bgsage.weights import bearoff_db_path, default_weights

    weights = default_weights()
    networks = bgbot_cpp.create_strategy(
        weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list
    )
    bearoffs = bgbot_cpp.BearoffDB()
    bearoffs.load(bearoff_db_path())
    owner = bgbot_cpp.CubeOwner
    owners = {Owner.NOBODY: owner.CENTERED, Owner.ME: owner.PLAYER, Owner.THEM: owner.OPPONENT}
    return _Engine(bgbot_cpp, bgbot_cpp.BearoffStrategy(networks, bearoffs), bearoffs, owners)


def works() -> bool:
    """Load the engine and see that it finds the opening position about even."""
    board = board_of(START)
    _, odds = on_roll(board, Stakes(1, 1, 1, Owner.NOBODY, False, True), 1, board)
    return 0.4 < odds.win < 0.6


def board_of(position: Position) -> Board:
    mine, theirs = position
    return [theirs[BAR], *(mine[point] - theirs[BAR - point] for point in range(1, BAR)), mine[BAR]]


def flipped(board: Board) -> Board:
    return [board[BAR], *(-count for count in board[BAR - 1 : 0 : -1]), board[0]]


def is_race(board: Board) -> bool:
    return bool(_engine().module.is_race(board))


def is_lost(board: Board) -> bool:
    """Whether the opponent has borne off every checker."""
    return not board[0] and min(board) >= 0


def plays(board: Board, dice: Dice, stakes: Stakes) -> list[tuple[Board, float, Sequence[float]]]:
    """Each play's board, cubeful equity and odds at one ply, best first.

    A blocked roll has one play, the unchanged board.
    """
    engine = _engine()
    question = {"board": board, "die1": dice[0], "die2": dice[1], **_terms(stakes)}
    question["cube_owner"] = engine.owners[stakes.owner]
    [answer] = engine.module.batch_checker_play(
        [question], engine.networks, n_threads=1, jacoby=stakes.jacoby, beaver=False
    )
    return [(play["board"], play["equity"], play["probs"]) for play in answer["moves"]]


def tree_plays(
    board: Board, dice: Dice, stakes: Stakes
) -> list[tuple[Board, float, Sequence[float]]]:
    """The board, equity and odds after each play, all as the opponent sees them, at one ply.

    `plays` judges with the network of the board before the play. This takes the network of each
    board after it, as `on_roll` does when it looks ahead.
    """
    engine = _engine()
    module, theirs = engine.module, stakes.flipped()
    endings = [module.flip_board(each) for each in module.possible_moves(board, *dice) or [board]]
    if won := [ending for ending in endings if is_lost(ending)]:
        return [(ending, *on_roll(ending, theirs, 1, board)) for ending in won]
    cube, *score = _terms(theirs).values()
    terms = (cube, engine.owners[theirs.owner], *score)
    answers = module.batch_evaluate_positions(
        [(ending, *terms) for ending in endings],
        engine.networks,
        n_threads=1,
        jacoby=stakes.jacoby,
        beaver=False,
    )
    return [
        (ending, answer["equity_nd"], answer["probs"])
        for ending, answer in zip(endings, answers, strict=True)
    ]


def on_roll(board: Board, stakes: Stakes, plies: int, root: Board) -> tuple[float, Odds]:
    """My cubeful equity and odds before I roll or double. `root` is where the decision began."""
    engine = _engine()
    answer = engine.module.cubeful_probs_and_equity_nply(
        board,
        engine.owners[stakes.owner],
        engine.networks,
        plies,
        n_threads=1,
        jacoby=stakes.jacoby,
        beaver=False,
        bearoff_db=engine.bearoffs,
        root_board=root,
        **_terms(stakes),
    )
    return answer["equity"], Odds(*answer["probs"])


def match_chance(away: int, their_away: int, crawford_played: bool) -> float:
    """My chance to win the match before a game starts, from the engine's match equity table."""
    return float(_engine().module.get_met(away, their_away, crawford_played))


def _terms(stakes: Stakes) -> dict[str, Any]:
    away, their_away = stakes.away, stakes.their_away
    if not stakes.cube_in_play and 1 not in (away, their_away):
        # bgsage has no cubeless match. A Crawford game far from the end plays most like one.
        away = their_away = MAX_LENGTH
    return {
        "cube_value": stakes.cube,
        "away1": away,
        "away2": their_away,
        "is_crawford": stakes.crawford or not stakes.cube_in_play,
    }
