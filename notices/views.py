"""The list of notices, their settings, and what a browser or a mail program posts."""

from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.limits import Limit
from accounts.models import Player

from . import recipients, selectors, services, subscriptions
from .delivery import keys
from .forms import EndpointForm, KindsForm, SubscriptionForm

_SUBSCRIPTIONS = Limit("push-subscriptions", count=60, seconds=3600)

_page_or_post = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
@never_cache
def notice_list(request: HttpRequest) -> HttpResponse:
    notices = selectors.standing_for([request.user.pk]) if request.user.pk else []
    shown = [selectors.described(notice) for notice in reversed(notices)]
    if request.method == "GET" and "prefetch" not in request.headers.get("Sec-Purpose", ""):
        services.note_seen([services.Sighting(each.player_id, each.pk, True) for each in notices])
    return render(request, "notices/list.html", {"notices": shown})


@_page_or_post
@never_cache
def notice_settings(request: HttpRequest) -> HttpResponse:
    if not isinstance(player := request.user, Player):
        return redirect("notices")
    recipient = recipients.of(player)
    form = KindsForm(recipient, request.POST if request.method == "POST" else None)
    if form.is_valid():
        recipients.change(player, **form.choices())
        messages.success(request, gettext("Your preferences are saved."))
        return redirect("notices-settings")
    context = {
        "form": form,
        "address": recipients.confirmed_address(player),
        "site_has_mail": bool(settings.EMAIL_HOST),
        "is_unsubscribed": recipient.is_unsubscribed,
    }
    return render(request, "notices/settings.html", context)


@_page_or_post
@never_cache
@csrf_exempt
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    """Only a POST acts, since mail filters follow links. RFC 8058 allows no cookie or redirect."""
    if not (player := recipients.owner_of_key(key)):
        raise Http404
    if request.method == "POST":
        recipients.change(player, is_unsubscribed="undo" not in request.POST)
    recipient = recipients.of(player)
    # A mail program may open the link in a browser that knows nothing of the player.
    is_known = request.user.is_authenticated or settings.LANGUAGE_COOKIE_NAME in request.COOKIES
    if not is_known:
        translation.activate(recipients.language(recipient))
    context = {"name": player.username, "is_unsubscribed": recipient.is_unsubscribed}
    return render(request, "notices/unsubscribe.html", context)


@require_POST
def push_state(request: HttpRequest) -> HttpResponse:
    """What a page needs to offer pushes or mail. It names the browser's subscription, if any."""
    player, form = _player(request), EndpointForm(request.POST)
    is_on = form.is_valid() and subscriptions.confirm(request, player, **form.cleaned_data)
    could_mail = bool(settings.EMAIL_HOST) and not recipients.confirmed_address(player)
    return JsonResponse({"on": is_on, "key": keys.public_key(), "could_mail": could_mail})


@require_POST
def push_on(request: HttpRequest) -> HttpResponse:
    player, form = _player(request), SubscriptionForm(request.POST)
    if not form.is_valid():
        return _refusal(form)
    _SUBSCRIPTIONS.spend(player.pk)
    subscriptions.subscribe(request, player, **form.cleaned_data)
    recipients.note_visit(request, player)
    return JsonResponse({"on": True})


@require_POST
def push_off(request: HttpRequest) -> HttpResponse:
    player, form = _player(request), EndpointForm(request.POST)
    if not form.is_valid():
        return _refusal(form)
    player.push_subscriptions.filter(**form.cleaned_data).delete()
    return JsonResponse({"on": False})


def _player(request: HttpRequest) -> Player:
    if not isinstance(request.user, Player):
        raise PermissionDenied
    return request.user


def _refusal(form: Form) -> HttpResponse:
    return JsonResponse({"errors": form.errors}, status=HTTPStatus.BAD_REQUEST)
