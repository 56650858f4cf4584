"""Playing again."""

from games.models import Status
from games.rules.errors import Rule, RuleError
from games.selectors.blocks import seats_are_apart

from .locking import locked, revise
from .matches import create_successor


def request_rematch(match_id: str, seat: int) -> None:
    with locked(match_id) as match:
        if match.status != Status.FINISHED:
            raise RuleError(Rule.NOT_NOW)
        if match.successor_id:
            return
        if seats_are_apart(match_id):
            raise RuleError(Rule.NOT_NOW)
        match.seats.filter(number=seat).update(wants_rematch=True)
        if match.seats.filter(level=None, wants_rematch=False).exists():
            revise(match)
        else:
            create_successor(match)
