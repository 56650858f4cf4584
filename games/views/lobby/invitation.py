"""A challenge's page, and the answers to it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.access import player_of
from accounts.guests import player_or_guest
from games.models import Audience, Challenge
from games.rules.state import MatchState
from games.selectors.challenges import Obstacle, match_of, obstacle
from games.services.lobby import challenges
from games.services.lobby.challenges import SENTENCES

SOLVED_BY_SIGNING_IN = (Obstacle.FOR_ANOTHER, Obstacle.NEEDS_ACCOUNT)


@require_safe
@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    challenge = _find(code)
    if match := match_of(challenge):
        return redirect(match)
    reason = obstacle(challenge, player_of(request))
    if reason is Obstacle.OWN and challenge.present_until:
        return redirect("lobby")
    context = {
        "challenge": challenge,
        "link": request.build_absolute_uri(challenge.get_absolute_url()),
        "pictured": MatchState(challenge.length, challenge.length > 1),
        "refusal": reason and SENTENCES[reason],
        "should_sign_in": reason in SOLVED_BY_SIGNING_IN,
    }
    template = "lobby/waiting.html" if reason is Obstacle.OWN else "lobby/invitation.html"
    return render(request, template, context)


@require_safe
@never_cache
def status(request: HttpRequest, code: str) -> HttpResponse:
    return JsonResponse({"pending": Challenge.objects.pending().filter(pk=code).exists()})


@require_POST
def accept(request: HttpRequest, code: str) -> HttpResponse:
    challenge = _find(code)
    reason = obstacle(challenge, player_of(request))
    if reason is None:
        try:
            return redirect(challenges.accept(challenge, player_or_guest(request)))
        except challenges.UnavailableError as error:
            challenge, reason = _find(code), error.reason
    return _too_late(request, challenge, reason)


@require_POST
def dismiss(request: HttpRequest, code: str) -> HttpResponse:
    challenge = _find(code)
    if player := player_of(request):
        challenges.dismiss(challenge, player)
    return redirect("lobby")


def _too_late(request: HttpRequest, challenge: Challenge, reason: Obstacle) -> HttpResponse:
    match = match_of(challenge)
    if match and match.seats.filter(player__pk=request.user.pk or 0).exists():
        return redirect(match)
    if challenge.audience == Audience.OPEN and reason not in SOLVED_BY_SIGNING_IN:
        messages.warning(request, SENTENCES[reason])
        return redirect("lobby")
    if match:
        messages.info(request, _("Someone else has taken this invitation. You can watch."))
    return redirect(match or challenge)


def _find(code: str) -> Challenge:
    return get_object_or_404(Challenge.objects.select_related("challenger", "opponent"), pk=code)
