"""Hints and warnings. They read the match and never touch it."""

from http import HTTPStatus

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.engine.results import BLUNDER
from games.facts.cube import best_action
from games.models import Match, Status
from games.rules.actions import Verb
from games.rules.codec import Json
from games.rules.state import MatchState, Phase
from games.services import advice, study

from .advice import DeclinedError, asks_the_engine, read_action


@asks_the_engine
def hint(request: HttpRequest, match_id: str) -> Json:
    """The best action, and those that need no check, so that most turns wait for none."""
    state, player_id = _decision(request, match_id)
    analysis = advice.analyse(state, advice.COACHING, player_id)
    sound: list[Json]
    if cube := analysis["cube"]:
        sound = [{"type": best_action(state, cube), "steps": []}]
    else:
        plays = (play for play in analysis["plays"] if play["loss"] < BLUNDER)
        sound = [{"type": "play", "steps": play["steps"]} for play in plays]
    html = render_to_string("review/hint.html", {"state": state, "analysis": analysis})
    return {"html": html, "sound": sound}


@asks_the_engine
def check(request: HttpRequest, match_id: str) -> Json:
    state, player_id = _decision(request, match_id)
    action = read_action(request, state)
    grade = advice.assess(state, action, advice.COACHING, player_id)
    if grade["mark"] is None or (action.verb is Verb.PLAY and grade["mark"] != "blunder"):
        return {"warning": None}
    return {"warning": render_to_string("review/warning.html", {"state": state, "grade": grade})}


def _decision(request: HttpRequest, match_id: str) -> tuple[MatchState, int]:
    """What the visitor must now decide in their own coached match, and their ID."""
    player_id = request.user.pk
    match = Match.objects.filter(pk=match_id, coached=True).first()
    seat = match.seats.filter(player=player_id).first() if match and player_id else None
    if match is None or seat is None or player_id is None:
        message = _("The coach helps only the player of a coached match.")
        raise DeclinedError(message, HTTPStatus.FORBIDDEN)
    state = match.state
    if (
        match.status != Status.PLAYING
        or request.POST.get("seq") != str(match.seq)
        or state.awaited != seat.number
        or state.phase not in (Phase.ROLL, Phase.MOVE, Phase.DOUBLED)
    ):
        raise DeclinedError(_("That cannot be done now."), HTTPStatus.CONFLICT)
    if match.start_state:
        # The player chose where it began, so it can lead to a position of another match.
        study.require_open(seat.player, state.position)
    return state, player_id
