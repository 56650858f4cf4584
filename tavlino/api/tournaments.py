"""Following a tournament, entering it, and a director's entries and results."""

from typing import Annotated, Literal

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from ninja import Field, Router, Schema

from accounts.models import Scope
from clubs import models
from clubs.draws.event import MOST_ENTRANTS
from clubs.selectors import access, lists
from clubs.selectors.cards import Card
from clubs.selectors.overview import overview
from clubs.services import desk, entries

from .access import caller, needs, public, viewer
from .common import Key, paged
from .errors import invalid
from .tournament_schemas import Pairing, Tournament, TournamentSummary

router = Router(tags=["Tournaments"])


class Names(Schema):
    names: list[str] = Field(min_length=1, max_length=MOST_ENTRANTS)


class Result(Schema):
    revision: int = Field(description="The pairing's, so that you never change an unseen result.")
    score: Annotated[list[int], Field(min_length=2, max_length=2)] | None = None
    forfeit: Literal["a", "b", "both"] | None = Field(
        None, description="Instead of a score, who loses by forfeit. The first side is `a`."
    )
    keep_boards: bool = Field(
        False, description="Every match on a real board has started, so draw none of them again."
    )


_FORFEITS = {"a": desk.Forfeit(1), "b": desk.Forfeit(0), "both": desk.Forfeit(None)}


@router.get("tournaments", **public(list[TournamentSummary]))
@paged("-created_at", "id")
def list_tournaments(request: HttpRequest) -> QuerySet[models.Tournament]:
    """Those that the lobby announces."""
    return lists.announced(viewer(request))


@router.get("tournaments/{tournament_id}", **public(Tournament))
def get_tournament(request: HttpRequest, tournament_id: Key) -> models.Tournament:
    events = models.Tournament.objects.select_related("club")
    tournament = get_object_or_404(events, pk=tournament_id)
    access.require_visible(viewer(request), tournament)
    return tournament


@router.get("tournaments/{tournament_id}/pairings", **public(list[Pairing]))
def list_pairings(request: HttpRequest, tournament_id: Key, round: int = 0) -> list[Card]:
    """All that have been drawn, or those of one round."""
    cards = overview(get_tournament(request, tournament_id)).cards
    return [card for card in cards if round in (0, card.round)]


@router.post("tournaments/{tournament_id}/join", **needs(Scope.PLAY, Tournament))
def join_tournament(request: HttpRequest, tournament_id: Key) -> models.Tournament:
    """Enter as someone who plays online. A bot may only where `allows_bots` is true."""
    entries.join(caller(request), _key(tournament_id), remote=True)
    return get_tournament(request, tournament_id)


@router.post("tournaments/{tournament_id}/leave", **needs(Scope.PLAY, Tournament))
def leave_tournament(request: HttpRequest, tournament_id: Key) -> models.Tournament:
    entries.leave(caller(request), _key(tournament_id))
    return get_tournament(request, tournament_id)


@router.post("tournaments/{tournament_id}/entrants", **needs(Scope.DIRECT, Tournament))
def add_entrants(request: HttpRequest, tournament_id: Key, added: Names) -> models.Tournament:
    """Add bare names, all or none. A name that is already on the list is refused."""
    entries.add_names(caller(request), _key(tournament_id), added.names)
    return get_tournament(request, tournament_id)


@router.post(
    "tournaments/{tournament_id}/entrants/{number}/withdraw", **needs(Scope.DIRECT, Tournament)
)
def withdraw_entrant(request: HttpRequest, tournament_id: Key, number: int) -> models.Tournament:
    entries.withdraw(caller(request), _key(tournament_id), number)
    return get_tournament(request, tournament_id)


@router.post(
    "tournaments/{tournament_id}/pairings/{pairing_id}/result", **needs(Scope.DIRECT, Tournament)
)
def enter_result(
    request: HttpRequest, tournament_id: Key, pairing_id: int, result: Result
) -> models.Tournament:
    """Enter a result or correct one. A correction draws again whatever has not started."""
    if result.forfeit and not result.score:
        outcome: desk.Forfeit | tuple[int, int] = _FORFEITS[result.forfeit]
    elif result.score and not result.forfeit:
        outcome = result.score[0], result.score[1]
    else:
        raise invalid(_("Give either a score or a forfeit."))
    ruling = desk.Ruling(pairing_id, result.revision, outcome)
    desk.rule(caller(request), _key(tournament_id), [ruling], keep_boards=result.keep_boards)
    return get_tournament(request, tournament_id)


def _key(tournament_id: str) -> str:
    return get_object_or_404(models.Tournament, pk=tournament_id).pk
