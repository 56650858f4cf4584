"""Playing again."""

from accounts.refusals import RefusalError
from games.models import Match, Status
from games.refusals import Reason, RefusedError
from games.rules.errors import Rule, RuleError
from games.rules.state import MatchState
from games.selectors import days
from games.selectors.blocks import can_meet

from . import match_notices, study
from .locking import locked, revise
from .matches import create_successor


def request_rematch(match_id: str, seat: int) -> None:
    with locked(match_id) as match:
        if match.status != Status.FINISHED or match.regime.is_tournament:
            raise RuleError(Rule.NOT_NOW)
        if match.successor_id:
            return
        if not can_meet(match_id):
            raise RuleError(Rule.NOT_NOW)
        if match.regime.is_by_days and not _have_room(match):
            raise RefusedError(Reason.TOO_MANY_MATCHES)
        if start := match.start_state:
            _require_open(match, start)
        match.seats.filter(number=seat).update(wants_rematch=True)
        if match.regime.is_remote and match.seats.filter(wants_rematch=False).exists():
            revise(match)
        else:
            create_successor(match)
        match_notices.update_rematch(match)


def withdraw_rematch(match_id: str, seat: int) -> None:
    """Take the request back. Once the other seat has agreed, the new match stands."""
    with locked(match_id) as match:
        asking = match.seats.filter(number=seat, wants_rematch=True)
        if not match.successor_id and asking.update(wants_rematch=False):
            revise(match)
            match_notices.update_rematch(match)


def _have_room(match: Match) -> bool:
    seats = match.seats.select_related("player")
    return all(days.has_room(seat.player) for seat in seats if seat.player)


def _require_open(match: Match, start: MatchState) -> None:
    try:
        study.require_open(match.seats.get(number=0).player, start.position)
    except RefusalError as error:
        raise RuleError(Rule.NOT_NOW) from error
