"""The AI's turns. It thinks outside the lock, in another process, from public state alone."""

from functools import cache

from django.conf import settings

from games.engine.ai import deadline_for, decide
from games.engine.pool import EnginePool
from games.models import Match
from games.refusals import RefusedError
from games.rules.errors import RuleError
from games.selectors.presence import ai_levels

from . import play

THINKING_LIMIT_SECONDS = 30


@cache
def play_engine() -> EnginePool:
    return EnginePool(size=settings.ENGINE_PROCESSES, nice=5)


def take_turn(match_id: str, seq: int) -> None:
    """Answer the match as it stood at `seq`, unless someone already has."""
    match = Match.objects.filter(pk=match_id, seq=seq).first()
    if match is None or (seat := match.state.awaited) is None:
        return
    if (level := ai_levels(match_id)[seat]) is None:
        return
    deadline = deadline_for(match.state, match.acted_at.timestamp())
    action = play_engine().call(
        decide, match.state, level, None, deadline, timeout=THINKING_LIMIT_SECONDS
    )
    try:
        play.act(match_id, seat, action, seq, f"ai-{seq}")
    except (RefusedError, RuleError):
        # The match may have ended while the engine was thinking; anything else is a fault.
        if Match.objects.filter(pk=match_id, seq=seq).exists():
            raise
