"""A tournament's files, for whoever may see its page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from clubs import files
from clubs.forms import USUAL_PLAYERS
from clubs.models import State, Tournament
from clubs.selectors.overview import overview

from .common import page_view, visible_tournament


@page_view()
def results(request: HttpRequest, tournament_id: str) -> HttpResponse:
    shown = overview(visible_tournament(request, tournament_id))
    text = shown.once("results", lambda: files.results_csv(shown))
    return _download(text, "text/csv", shown.tournament, "csv")


@page_view()
def calendar(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = visible_tournament(request, tournament_id)
    if tournament.starts_at is None:
        raise Http404
    least = USUAL_PLAYERS if tournament.state == State.OPEN else 2
    players = max(tournament.entrants.count(), least)
    content = files.calendar_file(tournament, players, _link(request, tournament))
    return _download(content, "text/calendar", tournament, "ics")


@page_view()
def qr_code(request: HttpRequest, tournament_id: str) -> HttpResponse:
    link = _link(request, visible_tournament(request, tournament_id))
    return HttpResponse(files.qr_code(link), content_type="image/svg+xml")


def _link(request: HttpRequest, tournament: Tournament) -> str:
    return request.build_absolute_uri(tournament.get_absolute_url())


def _download(content: str | bytes, kind: str, tournament: Tournament, suffix: str) -> HttpResponse:
    name = f"{slugify(tournament.name) or tournament.pk}.{suffix}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type=f"{kind}; charset=utf-8", headers=headers)
