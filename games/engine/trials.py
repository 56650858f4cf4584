"""Playing a position on many times with bgsage's rollouts, one round of dice in each call.

The settings are those of bgsage's `truncated2` level, which its author has measured.
"""

from functools import cache
from typing import Any

from games.rules.position import Steps
from games.rules.state import MatchState

from . import native, worth
from .cube import DOUBLE_DROP
from .stakes import Stakes
from .validation import require_sound

TRIALS_A_ROUND = 36
"""Each of the 36 rolls comes first exactly once."""
HALF_MOVES = 7
"""After so many, a trial ends and the position is evaluated at two plies."""

Sample = list[float]
"""For the side about to roll: its equity with no double, with a double and take, and its `Odds`."""


def play_round(state: MatchState, steps: Steps | None, number: int) -> Sample:
    """The position after a legal play or, without one, as it stands.

    A round's number fixes its dice, so the plays that are compared all meet the same rolls.
    """
    require_sound(state)
    assert state.turn is not None
    position, stakes = state.position.seen_by(state.turn), Stakes.of(state, state.turn)
    if steps is not None:
        position, stakes = position.after_all(steps).flipped(), stakes.flipped()
    board = native.board_of(position)
    if native.is_lost(board):
        _, odds = native.on_roll(board, stakes, 1, board)
        return [worth.cubeless_equity(odds, stakes), DOUBLE_DROP, *odds]
    engine, roller = native._engine(), _roller()
    roller.set_seed(number + 1)
    answer = roller.cube_decision(
        board,
        owner=engine.owners[stakes.owner],
        jacoby=stakes.jacoby,
        beaver=False,
        **native._terms(stakes),
    )
    roller.clear_internal_caches()
    odds, no_double = answer["probs"], answer["equity_nd"]
    if not stakes.cube_in_play:
        no_double = worth.cubeless_equity(odds, stakes)
    return [round(value, 6) for value in (no_double, answer["equity_dt"], *odds)]


@cache
def _roller() -> Any:
    from bgsage.weights import default_weights

    engine, weights = native._engine(), default_weights()
    two_plies = engine.module.TrialEvalConfig(ply=2)
    roller = engine.module.create_rollout(
        weights.strategy_type,
        weights.weight_paths_list,
        weights.hidden_sizes_list,
        n_trials=TRIALS_A_ROUND,
        truncation_depth=HALF_MOVES,
        decision_ply=2,
        truncation_ply=2,
        late_ply=1,
        late_threshold=1,
        cube=two_plies,
        cube_late=two_plies,
        ultra_late_threshold=9999,
        cubeful_trial_moves=True,
        n_threads=1,
    )
    engine.module.rollout_set_bearoff_db(roller, engine.bearoffs)
    return roller
