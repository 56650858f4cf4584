"""The list of clubs, and a club's own pages."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext

from accounts.access import account_required, player_of
from accounts.refusals import RefusalError
from clubs import names
from clubs.forms import ClubForm, SeasonForm
from clubs.models import Club, Role
from clubs.models.club import BELONGING, DIRECTING
from clubs.refusals import ClubError, Reason
from clubs.selectors import access, lists, tables
from clubs.services import clubs

from .common import actor, number_in, order, page_view, show

_PAGE = 50
_SHORT_LIST = 10
_TABS = ("events", "season", "ratings")


@page_view()
def directory(request: HttpRequest) -> HttpResponse:
    player, search = player_of(request), names.tidy(request.GET.get("q", ""))[:100]
    coming = list(lists.coming_for(player)[:_PAGE]) if player else []
    context = {
        "mine": lists.clubs_of(player) if player else [],
        "coming": coming,
        "past": lists.past_for(player)[:_SHORT_LIST] if player else [],
        "announced": [each for each in lists.announced(player)[:_SHORT_LIST] if each not in coming],
        "search": search,
        "page": _page_of(request, lists.public_clubs(search)),
    }
    return render(request, "clubs/directory.html", context)


@account_required
@page_view(posts=True)
def found(request: HttpRequest) -> HttpResponse:
    form, refusal = ClubForm(request.POST or None), None
    if form.is_valid():
        try:
            return redirect(clubs.found(actor(request), **form.cleaned_data))
        except RefusalError as error:
            refusal = error
    return show(request, "clubs/club_form.html", {"form": form}, refusal)


@page_view(posts=True)
def page(request: HttpRequest, slug: str) -> HttpResponse:
    club, refusal = _open_club(slug), None
    if request.method == "POST":
        try:
            return _join_or_leave(request, club)
        except RefusalError as error:
            refusal = error
    context = _standing(request, club)
    if club.private and not context["is_member"]:
        return show(
            request, "clubs/private.html", context, refusal or ClubError(Reason.MEMBERS_ONLY)
        )
    tab = next((each for each in _TABS if each == request.GET.get("tab")), _TABS[0])
    if tab == "events":
        context |= {"coming": lists.coming_in(club), "page": _page_of(request, lists.past_in(club))}
    elif tab == "ratings":
        context["page"] = _page_of(request, tables.ratings(club))
    else:
        seasons, wanted = tables.seasons(club), number_in(request.GET.get("season"))
        season = next((s for s in seasons if s.pk == wanted), None) or tables.current_season(
            seasons
        )
        table = _page_of(request, tables.season_table(club, season))
        context |= {"seasons": seasons, "season": season, "page": table}
    return show(request, "clubs/club.html", context | {"tab": tab}, refusal)


@page_view(posts=True)
def invitation(request: HttpRequest, slug: str, invitation: str) -> HttpResponse:
    club = _open_club(slug)
    context = _standing(request, club)
    if context["is_member"]:
        return redirect(club)
    if not clubs.is_invited(club, invitation):
        raise ClubError(Reason.NEEDS_INVITATION)
    if request.method == "POST":
        clubs.join(actor(request), club.pk, invitation)
        return redirect(club)
    return render(request, "clubs/invitation.html", context)


@page_view(posts=True)
def members(request: HttpRequest, slug: str) -> HttpResponse:
    club, refusal = _open_club(slug), None
    access.require_club_visible(player_of(request), club)
    if request.method == "POST":
        try:
            _manage(request, club)
            return redirect(request.get_full_path())
        except RefusalError as error:
            refusal = error
    context = _standing(request, club) | {"page": _page_of(request, lists.members(club))}
    if context["directs"]:
        path = reverse("club-invitation", args=[club.slug, club.invitation])
        context |= {"link": request.build_absolute_uri(path), "applicants": lists.applicants(club)}
    return show(request, "clubs/members.html", context | {"tab": "members"}, refusal)


@page_view(posts=True)
def settings(request: HttpRequest, slug: str) -> HttpResponse:
    club, refusal = _open_club(slug), None
    if not (context := _standing(request, club))["directs"]:
        raise ClubError(Reason.NOT_A_DIRECTOR)
    asked = request.POST.get("do")
    # A form writes to its instance, and the page's heading must stay true.
    form = ClubForm(request.POST if asked == "edit" else None, instance=_open_club(slug))
    season = SeasonForm(request.POST if asked == "add-season" else None, prefix="season")
    if request.method == "POST":
        try:
            if answer := _change_settings(request, club, form, season):
                return answer
        except RefusalError as error:
            refusal = error
    context |= {"form": form, "season_form": season, "seasons": club.seasons.all()}
    return show(request, "clubs/club_settings.html", context, refusal)


def _open_club(slug: str) -> Club:
    club = get_object_or_404(Club, slug=slug)
    if club.closed_at:
        raise ClubError(Reason.CLOSED)
    return club


def _standing(request: HttpRequest, club: Club) -> dict[str, Any]:
    role = access.role_in(player_of(request), club.pk)
    return {
        "club": club,
        "size": lists.members(club).count(),
        "role": role,
        "is_member": role in BELONGING,
        "directs": role in DIRECTING,
        "owns": role == Role.OWNER,
    }


def _page_of(request: HttpRequest, rows: Any) -> "Page[Any]":
    return Paginator(rows, _PAGE).get_page(request.GET.get("page"))


def _join_or_leave(request: HttpRequest, club: Club) -> HttpResponse:
    match order(request):
        case "join", []:
            clubs.join(actor(request), club.pk)
            return redirect(club)
        case "take-back", []:
            clubs.take_back_request(actor(request), club.pk)
            return redirect(club)
        case "leave", []:
            clubs.leave(actor(request), club.pk)
            return redirect("clubs" if club.private else club)
    raise ClubError(Reason.INVALID)


def _manage(request: HttpRequest, club: Club) -> None:
    player = actor(request, Reason.NOT_A_DIRECTOR)
    match order(request):
        case "admit", [other]:
            clubs.admit(player, club.pk, other)
        case "turn-down", [other]:
            clubs.turn_down(player, club.pk, other)
        case "remove", [other]:
            clubs.remove(player, club.pk, other)
        case "appoint", [other, director]:
            clubs.appoint(player, club.pk, other, director=bool(director))
        case "hand-over", [other]:
            clubs.hand_over(player, club.pk, other)
        case "renew", []:
            clubs.renew_invitation(player, club.pk)
            messages.success(request, gettext("The old invitation link no longer works."))
        case _:
            raise ClubError(Reason.INVALID)


def _change_settings(
    request: HttpRequest, club: Club, form: ClubForm, season: SeasonForm
) -> HttpResponse | None:
    """None if a form has errors to show."""
    player = actor(request)
    match order(request):
        case "edit", []:
            if not form.is_valid():
                return None
            clubs.edit(player, club.pk, **form.cleaned_data)
            return redirect(club)
        case "add-season", []:
            if not season.is_valid():
                return None
            clubs.add_season(player, club.pk, **season.cleaned_data)
        case "remove-season", [key]:
            clubs.remove_season(player, club.pk, key)
        case "dissolve", []:
            clubs.dissolve(player, club.pk)
            return redirect("clubs")
        case _:
            raise ClubError(Reason.INVALID)
    return redirect(request.path)
