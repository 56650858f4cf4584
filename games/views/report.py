"""A player's private report, and the names that they claim in their imports."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import Player
from games.selectors import claims, grading
from games.selectors.engine import engine_available
from games.selectors.report import report
from games.selectors.review import FEWEST_DECISIONS
from games.services.claims import claim, disclaim

_SPANS = {"20": 20, "100": 100}
_SUGGESTED_NAMES = 3
_PAGE_SIZE = 20


@require_safe
@never_cache
def my_game(request: HttpRequest) -> HttpResponse:
    source, latest = request.GET.get("source"), _SPANS.get(request.GET.get("latest", ""))
    context: dict[str, Any] = {"imported": source == "imported", "latest": latest}
    if isinstance(player := request.user, Player):
        found = report(player, imported=context["imported"], latest=latest)
        if source is None and not (found.matches or found.waiting) and player.imports.exists():
            context["imported"], found = True, report(player, imported=True, latest=latest)
        context["report"] = found
        if context["imported"]:
            context["claimed"] = claims.claimed(player)
            context["paused"] = found.waiting and grading.has_spent_allowance(player.pk)
            context["daily_plays"] = grading.DAILY_PLAYS
            if not context["claimed"]:
                context["suggested"] = claims.unclaimed(player)[:_SUGGESTED_NAMES]
    context |= {"spans": _SPANS, "fewest": FEWEST_DECISIONS, "has_engine": engine_available}
    return render(request, "report/report.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def names(request: HttpRequest) -> HttpResponse:
    if not isinstance(player := request.user, Player):
        return redirect(_imported_report())
    if request.method == "POST":
        return _change(request, player)
    containing = request.GET.get("q", "").strip()[:60]
    others = Paginator(claims.unclaimed(player, containing), _PAGE_SIZE)
    context = {
        "claimed": claims.claimed(player),
        "page": others.get_page(request.GET.get("page")),
        "containing": containing,
    }
    return render(request, "report/names.html", context)


def _change(request: HttpRequest, player: Player) -> HttpResponse:
    if "disclaim" in request.POST:
        disclaim(player, request.POST["disclaim"])
    elif not claim(player, request.POST.get("claim", "")):
        messages.error(request, _("None of your imported matches has that name."))
    return redirect(_imported_report() if "then_report" in request.POST else "my-names")


def _imported_report() -> str:
    return reverse("my-game", query={"source": "imported"})
