"""Making, copying and editing a tournament."""

from typing import Any

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext

from accounts.access import account_required, player_of
from accounts.refusals import RefusalError
from clubs import wording
from clubs.forms import USUAL_PLAYERS, EstimateForm, TournamentForm, copied
from clubs.models import Club, Tournament
from clubs.models.club import DIRECTING
from clubs.refusals import ClubError, Reason
from clubs.selectors import access
from clubs.services import entries, tournaments

from .common import actor, page_view, show, visible_tournament

_UNDER_MORE_OPTIONS = {"description", "starts_at", "rated", "sealed", "waiting_minutes"}


@account_required
@page_view(posts=True)
def create(request: HttpRequest) -> HttpResponse:
    player, (club, source) = actor(request), _origin(request)
    if club and access.role_in(player, club.pk) not in DIRECTING:
        raise ClubError(Reason.NOT_A_DIRECTOR)
    name = gettext("Club night") if club else gettext("Backgammon tournament")
    initial = copied(source) if source else {"name": name, "listed": club and not club.private}
    form, refusal = TournamentForm(request.POST or None, initial=initial), None
    bare = source.entrants.filter(player=None).exclude(name="") if source else None
    if form.is_valid():
        try:
            with transaction.atomic():
                tournament = tournaments.create(player, club, **form.settings)
                if bare and request.POST.get("same_names"):
                    entries.add_names(player, tournament.pk, [each.name for each in bare])
            return redirect("tournament-desk", tournament.pk)
        except RefusalError as error:
            refusal = error
    context = {"club": club, "source": source, "has_names": bool(bare)}
    return show(request, "clubs/tournament_form.html", context | _about(form), refusal)


@page_view(posts=True)
def edit(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = visible_tournament(request, tournament_id)
    access.require_director(player_of(request), tournament)
    initial = {"players": max(tournament.entrants.count(), 2)}
    form, refusal = TournamentForm(request.POST or None, instance=tournament, initial=initial), None
    if form.is_valid():
        try:
            if "format" in request.POST and "format" not in form.fields:
                # It has started since the form was opened.
                raise ClubError(Reason.STALE)
            tournaments.edit(actor(request), tournament.pk, **form.settings)
            return redirect("tournament-desk", tournament.pk)
        except RefusalError as error:
            refusal = error
    context = {"tournament": tournament, "club": tournament.club} | _about(form)
    return show(request, "clubs/tournament_form.html", context, refusal)


@page_view()
def estimate(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_estimate(request.GET), content_type="text/plain; charset=utf-8")


def _origin(request: HttpRequest) -> tuple[Club | None, Tournament | None]:
    """The club that it is for, and the tournament that it copies."""
    if not all(value.isprintable() for value in request.GET.dict().values()):
        raise Http404
    if key := request.GET.get("copy"):
        source = visible_tournament(request, key)
        access.require_director(player_of(request), source)
        return source.club, source
    if slug := request.GET.get("club"):
        return get_object_or_404(Club, slug=slug, closed_at=None), None
    return None, None


def _about(form: TournamentForm) -> dict[str, Any]:
    values = {"players": USUAL_PLAYERS} | {field.name: field.value() for field in form}
    is_unfolded = _UNDER_MORE_OPTIONS & form.errors.keys() or values.get("starts_at")
    return {"form": form, "estimate": _estimate(values), "is_unfolded": is_unfolded}


def _estimate(values: Any) -> str:
    form = EstimateForm(values)
    draft = form.draft()
    return wording.length_of_event(draft, form.cleaned_data["players"]) if draft else ""
