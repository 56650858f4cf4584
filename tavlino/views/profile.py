from typing import cast

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_safe

from accounts.models import Player
from games.models import Seat
from games.selectors import profiles

PAGE_SIZE = 20

_KINDS = {
    "": pgettext_lazy("matches", "All"),
    "rated": pgettext_lazy("matches", "Rated"),
    "people": pgettext_lazy("matches", "People"),
    "ai": pgettext_lazy("matches", "AI"),
}
_RESULTS = {
    "": pgettext_lazy("matches", "All"),
    "won": pgettext_lazy("matches", "Won"),
    "lost": pgettext_lazy("matches", "Lost"),
}


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = get_object_or_404(Player.objects.named(name))
    kind = asked if (asked := request.GET.get("kind", "")) in _KINDS else ""
    result = asked if (asked := request.GET.get("result", "")) in _RESULTS else ""
    seats = profiles.finished(player, kind, result)
    page = Paginator(seats, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "player": player,
        "is_me": player == request.user,
        "record": profiles.record(player),
        "ratings": profiles.rating_history(player),
        "page": page,
        "encounters": profiles.encounters(cast("QuerySet[Seat]", page.object_list)),
        "kinds": _KINDS,
        "kind": kind,
        "results": _RESULTS,
        "result": result,
    }
    return render(request, "players/profile.html", context)
