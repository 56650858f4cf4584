"""When the server next owes a match something."""

from datetime import datetime, timedelta

from django.conf import settings

from games.models import Match
from games.rules.state import MatchState, Phase
from games.selectors.presence import ai_levels
from games.selectors.uptime import from_milliseconds

EXCHANGE_TIME = timedelta(seconds=60)
WARNING_TIME = timedelta(days=1)
"""A player by days is warned when so much is left."""
ABANDON_AFTER = timedelta(days=30)
REQUEUE_AFTER = timedelta(seconds=5)
"""A task that has not done its work by then may have been lost."""
SHARE_NOTICE_AFTER = timedelta(seconds=3)
"""A device that is there has released its share by then, so whoever has not is sent a notice."""


def awaits_ai(match_id: str, state: MatchState) -> bool:
    return state.awaited is not None and ai_levels(match_id)[state.awaited] is not None


def after_action(match: Match, state: MatchState, now: datetime) -> datetime:
    if state.phase is Phase.MATCH_OVER or awaits_ai(match.id, state):
        return now + REQUEUE_AFTER
    if state.phase is Phase.GAME_OVER:
        return now + timedelta(seconds=settings.GAME_PAUSE_SECONDS)
    if (clock := match.clock) and clock.deadline:
        return on_clock(match, from_milliseconds(clock.deadline), now)
    return now + (SHARE_NOTICE_AFTER if state.roll_due else ABANDON_AFTER)


def on_clock(match: Match, deadline: datetime, now: datetime) -> datetime:
    """The flag's fall, or in a match by days the warning that comes before it."""
    is_warned_first = match.regime.is_by_days and deadline - WARNING_TIME > now
    return deadline - WARNING_TIME if is_warned_first else deadline
