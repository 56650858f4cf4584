"""A tournament's public pages. What is the same for everyone is rendered once for each change."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string

from accounts.access import player_of
from accounts.refusals import RefusalError
from clubs.draws.event import Format
from clubs.metrics import RENDERINGS
from clubs.models import Tournament
from clubs.selectors import access
from clubs.selectors.brackets import brackets
from clubs.selectors.overview import Overview, overview
from games.models import Match

from . import playing
from .common import number_in, page_view, show, unchanged, visible_tournament

_LOG_LINES_A_PAGE = 100
_BRACKET_ROUNDS = {"screen": 3, "sheet": 5}
_PARTS = {"page": ("heading", "state"), "screen": ("screen",)}


@page_view(posts=True)
def page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament, refusal = visible_tournament(request, tournament_id), None
    if request.method == "POST":
        try:
            playing.act(request, tournament)
            return redirect(tournament)
        except RefusalError as error:
            refusal = error
    shown = overview(tournament)
    chosen = _chosen_round(request, shown)
    context = {
        "tournament": tournament,
        "chosen": chosen,
        "directs": access.directs(player_of(request), tournament),
        "link": request.build_absolute_uri(tournament.get_absolute_url()),
        **{part: _shared(shown, part, chosen) for part in _PARTS["page"]},
        **playing.own_part(request, shown),
    }
    return show(request, "clubs/tournament.html", context, refusal)


@page_view()
def screen(request: HttpRequest, tournament_id: str) -> HttpResponse:
    shown = overview(visible_tournament(request, tournament_id))
    context = {
        "overview": shown,
        "tournament": shown.tournament,
        "screen": _shared(shown, "screen"),
    }
    link = request.build_absolute_uri(shown.tournament.get_absolute_url())
    return render(request, "clubs/screen.html", context | {"link": link})


@page_view()
def sheet(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = visible_tournament(request, tournament_id)
    link = request.build_absolute_uri(tournament.get_absolute_url())
    context = {
        "tournament": tournament,
        "link": link,
        "sheet": _shared(overview(tournament), "sheet"),
    }
    return render(request, "clubs/sheet.html", context)


@page_view()
def log(request: HttpRequest, tournament_id: str) -> HttpResponse:
    shown = overview(visible_tournament(request, tournament_id))
    lines = Paginator(shown.log, _LOG_LINES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "clubs/log.html", {"tournament": shown.tournament, "page": lines})


@page_view()
def live(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = visible_tournament(request, tournament_id)
    if answer := unchanged(request, tournament):
        return answer
    shown = overview(tournament)
    parts = _PARTS["screen" if "screen" in request.GET else "page"]
    chosen = _chosen_round(request, shown)
    return HttpResponse("".join(_shared(shown, part, chosen) for part in parts))


@page_view()
def step(request: HttpRequest, tournament_id: str) -> HttpResponse:
    shown = overview(visible_tournament(request, tournament_id))
    return render(request, "clubs/parts/own.html", playing.own_part(request, shown))


@page_view()
def of_match(request: HttpRequest, match_id: str) -> HttpResponse:
    """A match that has just replaced another may not be known to its tournament yet."""
    key: str | None = match_id
    while key:
        if tournament := Tournament.objects.filter(matches=key).first():
            return redirect(tournament)
        key = Match.objects.filter(successor=key).values_list("pk", flat=True).first()
    raise Http404


def _chosen_round(request: HttpRequest, shown: Overview) -> int | None:
    number = number_in(request.GET.get("round"))
    return number if number in shown.round_numbers else None


def _shared(shown: Overview, part: str, chosen: int | None = None) -> str:
    def draw() -> str:
        RENDERINGS.labels(part).inc()
        is_knockout = shown.tournament.format == Format.KNOCKOUT
        context = {
            "overview": shown,
            "tournament": shown.tournament,
            "chosen": chosen,
            "rounds": shown.rounds_in_view(chosen),
            "brackets": brackets(shown, chosen, _BRACKET_ROUNDS.get(part, 4))
            if is_knockout
            else [],
        }
        return render_to_string(f"clubs/shared/{part}.html", context)

    return shown.once((part, chosen), draw)
