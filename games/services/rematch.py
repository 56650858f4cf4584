"""Playing again."""

from games.models import Status
from games.rules.errors import Rule, RuleError
from games.selectors.blocks import can_meet

from .locking import locked, revise
from .matches import create_successor


def request_rematch(match_id: str, seat: int) -> None:
    with locked(match_id) as match:
        if match.status != Status.FINISHED:
            raise RuleError(Rule.NOT_NOW)
        if match.successor_id:
            return
        if not can_meet(match_id):
            raise RuleError(Rule.NOT_NOW)
        match.seats.filter(number=seat).update(wants_rematch=True)
        if match.seats.filter(level=None, wants_rematch=False).exists():
            revise(match)
        else:
            create_successor(match)


def withdraw_rematch(match_id: str, seat: int) -> None:
    """Take the request back. Once the other seat has agreed, the new match stands."""
    with locked(match_id) as match:
        asking = match.seats.filter(number=seat, wants_rematch=True)
        if not match.successor_id and asking.update(wants_rematch=False):
            revise(match)
