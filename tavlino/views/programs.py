"""A player's tokens, and turning the account into a bot."""

from http import HTTPStatus
from typing import cast

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import tokens
from accounts.access import account_required
from accounts.models import Player, Scope
from accounts.refusals import RefusalError
from games.services.outbox import disconnect_player
from tavlino import bots


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What is it for?"), max_length=40)
    scopes = forms.MultipleChoiceField(
        label=_("What may it do?"),
        choices=Scope.choices,
        initial=[Scope.READ],
        widget=forms.CheckboxSelectMultiple,
        template_name="forms/boxes.html",  # type: ignore[call-arg]
    )


@require_http_methods(["GET", "POST"])
@account_required
@never_cache
def token_page(request: HttpRequest) -> HttpResponse:
    player = cast(Player, request.user)
    form = TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            token = tokens.create(player, **form.cleaned_data)
            return redirect(reverse("tokens", query={"new": token.pk}))
        except RefusalError as refusal:
            form.add_error(None, str(refusal.sentence))
    own = list(player.tokens.order_by("-pk"))
    new = next((each for each in own if str(each.pk) == request.GET.get("new")), None)
    context = {
        "form": form,
        "tokens": own,
        "secret": new and not form.is_bound and tokens.issue(new),
        "has_matches": bots.has_played(player),
    }
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    return render(request, "account/tokens.html", context, status=status)


@require_POST
@account_required
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    player = cast(Player, request.user)
    if player.tokens.filter(pk=token_id).delete()[0]:
        disconnect_player(player.pk)
        messages.success(request, gettext("The token is revoked."))
    return redirect("tokens")


@require_POST
@account_required
def become_bot(request: HttpRequest) -> HttpResponse:
    try:
        if "sure" in request.POST:
            bots.become(cast(Player, request.user))
    except RefusalError as refusal:
        messages.error(request, refusal.sentence)
    return redirect("tokens")
