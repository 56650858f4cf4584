"""What the pages of clubs and tournaments share."""

import re
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.access import player_of
from accounts.models import Player
from accounts.refusals import RefusalError
from clubs.models import Tournament
from clubs.refusals import ClubError, Reason
from clubs.selectors import access

_View = Callable[..., HttpResponse]
_ORDER = re.compile(r"([a-z-]+)((?: [0-9]{1,15})*)")

Order = tuple[str, list[int]]


def page_view(*, posts: bool = False) -> Callable[[_View], _View]:
    """It is never cached, and a refusal that the view does not show itself gets its own page."""

    def decorate(view: _View) -> _View:
        @wraps(view)
        def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
            try:
                return view(request, **arguments)
            except RefusalError as refusal:
                return show(request, "clubs/refused.html", {}, refusal)

        methods = ["GET", "HEAD", "POST"] if posts else ["GET", "HEAD"]
        return never_cache(require_http_methods(methods)(answer))

    return decorate


def show(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    refusal: RefusalError | None = None,
) -> HttpResponse:
    """A page answers a `POST` itself only to say what was wrong, and keeps what was typed."""
    failed = HTTPStatus.BAD_REQUEST if request.method == "POST" else HTTPStatus.OK
    status = refusal.status if refusal else failed
    return render(request, template, context | {"refusal": refusal}, status=status)


def actor(request: HttpRequest, otherwise: Reason = Reason.NEEDS_ACCOUNT) -> Player:
    if player := player_of(request):
        return player
    raise ClubError(otherwise)


def visible_tournament(request: HttpRequest, tournament_id: str) -> Tournament:
    tournament = get_object_or_404(Tournament.objects.select_related("club"), pk=tournament_id)
    # The visitor is read only where it matters, which spares most requests two queries.
    is_private = tournament.club is not None and tournament.club.private
    access.require_visible(player_of(request) if is_private else None, tournament)
    return tournament


def order(request: HttpRequest, field: str = "do") -> Order:
    """A word and the numbers that follow it, such as `withdraw 7`."""
    if not (found := _ORDER.fullmatch(request.POST.get(field, ""))):
        raise ClubError(Reason.INVALID)
    return found[1], [int(each) for each in found[2].split()]


def number_in(text: str | None) -> int | None:
    return int(text) if text and re.fullmatch(r"[0-9]{1,15}", text) else None


def unchanged(request: HttpRequest, tournament: Tournament) -> HttpResponse | None:
    """The answer to an open page that already shows this revision."""
    if request.method == "GET" and request.GET.get("since") == str(tournament.revision):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return None
