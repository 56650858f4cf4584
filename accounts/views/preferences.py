from collections.abc import Mapping
from http import HTTPStatus
from typing import TYPE_CHECKING

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django.views import i18n
from django.views.decorators.http import require_http_methods, require_POST

from .. import language, preferences

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_YES_NO = {"true": pgettext_lazy("setting", "Yes"), "false": pgettext_lazy("setting", "No")}
_BOOLEANS = {"true": True, "false": False}


def _choice(label: "StrOrPromise", choices: Mapping[str, "StrOrPromise"]) -> forms.Field:
    return forms.TypedChoiceField(
        label=label,
        choices=choices,
        coerce=lambda value: _BOOLEANS.get(value, value),
        required=False,
        widget=forms.RadioSelect,
        show_hidden_initial=True,
    )


class PreferencesForm(forms.Form):
    """Takes any subset, so every field is a choice: an unticked box would look like an omission."""

    language = _choice(_("Language"), dict(settings.LANGUAGES))
    theme = _choice(
        _("Theme"),
        {
            "auto": pgettext_lazy("theme", "Automatic"),
            "light": pgettext_lazy("theme", "Light"),
            "dark": pgettext_lazy("theme", "Dark"),
        },
    )
    board = _choice(_("Colours of the board"), preferences.BOARDS)
    board.template_name = "forms/board.html"  # type: ignore[attr-defined]
    mirrored = _choice(_("Your home board"), {"true": _("On the left"), "false": _("On the right")})
    sound = _choice(_("Sound"), _YES_NO)
    pips = _choice(_("Show the pip count"), _YES_NO)
    auto_forced = _choice(_("Play forced moves for me"), _YES_NO)

    def changes(self) -> preferences.Choices:
        """Only what was changed on the page, which may be older than another device's choices."""
        changed = {name: self.cleaned_data[name] for name in self.changed_data}
        return {name: value for name, value in changed.items() if value != ""}


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        now = _current(request) | {"language": translation.get_language()}
        initial = {name: str(value).lower() for name, value in now.items()}
        return _page(request, PreferencesForm(initial=initial), HTTPStatus.OK)

    form = PreferencesForm(request.POST)
    wants_page = request.accepts("text/html")
    if not form.is_valid():
        if wants_page:
            return _page(request, form, HTTPStatus.BAD_REQUEST)
        return JsonResponse({"errors": form.errors}, status=HTTPStatus.BAD_REQUEST)

    preferences.choose(request, form.changes())
    response: HttpResponse = (
        redirect("preferences") if wants_page else JsonResponse(_current(request))
    )
    if code := str(form.changes().get("language", "")):
        language.remember(response, code)
    if wants_page:
        with translation.override(code or translation.get_language()):
            messages.success(request, translation.gettext("Your preferences are saved."))
    return response


@require_POST
def set_language(request: HttpRequest) -> HttpResponse:
    """Django's language switch, which a player's preferences follow."""
    code = request.POST.get("language", "")
    if code in dict(settings.LANGUAGES):
        preferences.choose(request, {"language": code})
    return i18n.set_language(request)


def _current(request: HttpRequest) -> preferences.Choices:
    return preferences.DEFAULTS | preferences.chosen(request)


def _page(request: HttpRequest, form: PreferencesForm, status: HTTPStatus) -> HttpResponse:
    return render(request, "account/preferences.html", {"form": form}, status=status)
