"""When a player may put a position of their choosing to the engine, or play on from it."""

from http import HTTPStatus

from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from accounts.refusals import RefusalError
from games.engine.validation import find_flaw
from games.review_wording import FLAWS
from games.rules.position import Position
from games.rules.state import MatchState
from games.selectors.analysis import is_being_played
from games.selectors.review import live_match_with_person

HIGHEST_CUBE_TO_PLAY_ON = 64
CLOSED = _("Analysis is closed while you are in a match with another person.")
_IN_PLAY = _("This position is from one of your matches by days. Analyse it once that is over.")


def require_open(player: Player | None, position: Position) -> None:
    """Analysing, rolling out and playing on are all refused while an opponent is waiting."""
    if player and live_match_with_person(player):
        raise RefusalError("analysis_closed", CLOSED, HTTPStatus.FORBIDDEN)
    if player and is_being_played(position, player):
        raise RefusalError("position_in_play", _IN_PLAY, HTTPStatus.FORBIDDEN)


def require_sound(state: MatchState) -> None:
    if flaw := find_flaw(state):
        raise RefusalError("impossible_position", FLAWS[flaw], HTTPStatus.BAD_REQUEST)


def require_playable(player: Player | None, state: MatchState) -> None:
    require_sound(state)
    require_open(player, state.position)
    if state.cube.value > HIGHEST_CUBE_TO_PLAY_ON:
        sentence = _("To play on, the cube must be at %(value)s or less.")
        filled = sentence % {"value": HIGHEST_CUBE_TO_PLAY_ON}
        raise RefusalError("cube_too_high", filled, HTTPStatus.BAD_REQUEST)
