"""What the pages that set a position have in common: practice and the daily puzzle."""

from http import HTTPStatus
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.guests import player_or_guest
from accounts.limits import RateLimitedError
from accounts.models import Player
from accounts.suspension import SuspendedError
from games.engine.results import CubeGrade, PlayGrade
from games.rules.codec import Json, dump_state
from games.rules.graph import step_graph
from games.rules.position import pips
from games.rules.state import MatchState
from games.views.advice import DeclinedError, asks_the_engine
from tutorial.models import PositionCard, PracticeCard

from . import drills, services
from .selectors import Standing

answers_in_json = asks_the_engine
"""For a view that needs no engine, but that the same script asks."""


def answering_player(request: HttpRequest) -> Player:
    """Whose progress an answer is. Someone who has no player becomes a guest."""
    try:
        return player_or_guest(request)
    except RateLimitedError:
        refusal = _("Too many new visitors have come from your network. Sign in, or try later.")
        raise DeclinedError(refusal, HTTPStatus.TOO_MANY_REQUESTS) from None
    except SuspendedError:
        raise DeclinedError(
            _("You are suspended, so you cannot play here."), HTTPStatus.FORBIDDEN
        ) from None


def problem_context(state: MatchState, answer_url: str) -> dict[str, Any]:
    """For `practice/position.html`, which puts the awaited seat at the bottom."""
    seat = state.awaited
    assert seat is not None
    position = state.position.seen_by(seat)
    return {
        "state": state,
        "answer_url": answer_url,
        "score": {"mine": state.score[seat], "theirs": state.score[1 - seat]},
        "pips": {"mine": pips(position.mine), "theirs": pips(position.theirs)},
        "problem": {
            "seat": seat,
            "state": dump_state(state),
            "graph": state.dice and step_graph(position, state.dice),
        },
    }


def outcome(
    request: HttpRequest,
    state: MatchState,
    grade: PlayGrade | CubeGrade | None,
    card: PracticeCard | PositionCard,
    standing: Standing,
    next_url: str,
    **context: Any,
) -> Json:
    """The reply to an answer. With no `grade` the answer was wrong, and `analysis` is shown."""
    if topic := drills.topic_named(request.GET.get("drill", "")):
        standing = drills.drill(card.player, topic).standing
        next_url = reverse("practice-drill", args=[topic])
    right = grade is not None and services.is_right(grade)
    context |= {
        "state": state,
        "grade": grade,
        "right": right,
        # As when a second tab answers: only the first answer moved the card.
        "is_overruled": right != (card.streak > 0),
        "card": card,
        "days": card.due_at and services.WAITS[card.streak].days,
        "standing": standing,
        "next_url": next_url,
        "is_practice": True,
    }
    return {"html": render_to_string("practice/outcome.html", context)}
