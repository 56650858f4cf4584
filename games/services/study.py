"""When a player may put a position of their choosing to the engine, or play on from it."""

from http import HTTPStatus

from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from accounts.refusals import RefusalError
from games.rules.position import Position
from games.selectors.analysis import is_being_played
from games.selectors.review import live_match_with_person

CLOSED = _("Analysis is closed while you are in a match with another person.")
_IN_PLAY = _("This position is from one of your matches by days. Analyse it once that is over.")


def require_open(player: Player | None, position: Position) -> None:
    """Analysing, rolling out and playing on are all refused while an opponent is waiting."""
    if player and live_match_with_person(player):
        raise RefusalError("analysis_closed", CLOSED, HTTPStatus.FORBIDDEN)
    if player and is_being_played(position, player):
        raise RefusalError("position_in_play", _IN_PLAY, HTTPStatus.FORBIDDEN)
