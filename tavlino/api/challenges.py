"""Getting a seat. The match itself is played over its socket."""

from datetime import datetime

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema

from accounts.models import Scope
from games import models
from games.forms import AiForm, ChallengeForm, FriendForm
from games.rules.clock import DAY_PACES, TIME_CONTROLS
from games.rules.state import MAX_LENGTH
from games.selectors import challenges as pending
from games.selectors.engine import engine_available
from games.services.lobby import challenges

from .access import caller, needs
from .common import Key, paged
from .errors import no_engine, require_valid
from .match_schemas import Match
from .players import Player

router = Router(tags=["Challenges"])


class NewChallenge(Schema):
    opponent: str | None = Field(None, description="A name. Without one, you get a link to send.")
    length: int = Field(ge=1, le=MAX_LENGTH, description="An odd number of points.")
    clock: str = Field("", json_schema_extra={"enum": ["", *TIME_CONTROLS, *DAY_PACES]})
    rated: bool = False
    listed: bool = Field(False, description="Whether the lobby offers the match to spectators.")
    sealed: bool = Field(False, description="Sealed dice, if both clients offer them.")


class NewAiMatch(Schema):
    level: int = Field(ge=1, le=5)
    length: int = Field(ge=1, le=MAX_LENGTH, description="An odd number of points.")
    cube: bool = True


class Challenge(Schema):
    code: str
    url: str = Field(alias="get_absolute_url")
    answer: models.Answer
    open: bool = Field(alias="is_pending", description="False once it is answered or expires.")
    challenger: Player | None
    opponent: Player | None
    length: int
    clock: str = Field(alias="time_control")
    rated: bool
    sealed: bool
    expires_at: datetime
    match: str | None = Field(description="The ID of its match, once it is accepted.")

    @staticmethod
    def resolve_match(challenge: models.Challenge) -> str | None:
        match = pending.match_of(challenge)
        return match.id if match else None


@router.get("challenges", **needs(Scope.PLAY, list[Challenge]))
@paged("created_at", "code")
def list_challenges(request: HttpRequest, sent: bool = False) -> QuerySet[models.Challenge]:
    """Those that wait for your answer, or those of yours that wait for one."""
    return (pending.sent if sent else pending.received)(caller(request))


@router.post("challenges", **needs(Scope.PLAY, Challenge))
def create_challenge(request: HttpRequest, terms: NewChallenge) -> models.Challenge:
    """A second challenge to the same player replaces the first."""
    kind = FriendForm if terms.opponent is None else ChallengeForm
    form = kind(terms.dict(), player=caller(request))
    require_valid(form)
    return challenges.invite(caller(request), form.terms, form.cleaned_data.get("opponent"))


@router.get("challenges/{code}", **needs(Scope.PLAY, Challenge))
def get_challenge(request: HttpRequest, code: Key) -> models.Challenge:
    return _find(request, code)


@router.post("challenges/{code}/accept", **needs(Scope.PLAY, Match))
def accept_challenge(request: HttpRequest, code: Key) -> models.Match:
    """Accepting twice gives the same match."""
    return challenges.take(_find(request, code), caller(request))


@router.post("challenges/{code}/dismiss", **needs(Scope.PLAY, Challenge))
def dismiss_challenge(request: HttpRequest, code: Key) -> models.Challenge:
    """Withdraw your own, or decline one that names you. Any other stays as it is."""
    challenges.dismiss(_find(request, code), caller(request))
    return _find(request, code)


@router.post("ai-matches", **needs(Scope.PLAY, Match))
def play_the_ai(request: HttpRequest, terms: NewAiMatch) -> models.Match:
    form = AiForm(terms.dict(), player=caller(request))
    require_valid(form)
    if not engine_available():
        raise no_engine()
    return challenges.play_ai(caller(request), terms.level, form.terms)


def _find(request: HttpRequest, code: str) -> models.Challenge:
    """A challenge between two named players is nobody else's to see."""
    challenge = get_object_or_404(models.Challenge, pk=code)
    parties = (challenge.challenger_id, challenge.opponent_id)
    if challenge.audience == models.Audience.NAMED and caller(request).pk not in parties:
        raise challenges.UnavailableError(pending.Obstacle.FOR_ANOTHER)
    return challenge
