"""A match between two AI levels, played at once and without a worker."""

from collections.abc import Sequence

from django.utils import timezone

from games.models import Terms
from games.rules.state import Phase

from . import ai, play, seeding, seeds
from .locking import locked
from .matches import create_match


def play_exhibition(length: int, levels: Sequence[int]) -> str:
    """Play it to the end, reveal its seed and return its ID. A running site may join in."""
    match_id = create_match(Terms(length, listed=True), levels).id
    seeding.mark_ready(match_id, 0)
    while True:
        with locked(match_id) as match:
            if match.is_over:
                break
            if match.state.phase is Phase.GAME_OVER:
                play.begin_next_game(match, timezone.now())
        ai.take_turn(match_id, match.seq)
    seeds.reveal(match_id)
    return match_id
