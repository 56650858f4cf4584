"""Importing a match file or opening a position ID."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.guests import player_or_guest
from accounts.limits import Limit, RateLimitedError, address
from accounts.models import Player
from games.file_wording import PROBLEMS, describe
from games.formats.ids import Setup, write_xgid
from games.formats.mat import MAX_BYTES, ReadMatch
from games.formats.pasted import read_match_or_id
from games.formats.problems import FormatError, Problem
from games.selectors.imports import imports_of
from games.services import imports
from games.services.imports import MAX_EVENTS, MAX_GAMES, check_size, delete_import

from . import heavy

IMPORTS = Limit("import", 60, 3600)
PAGE_SIZE = 20


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("Choose a file, or drop it here"),
        help_text=_("A .mat or .txt file of up to 2 MB."),
        required=False,
        allow_empty_file=True,
    )
    text = forms.CharField(
        label=_("Or paste a match, an XGID or a GNUBG ID"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 5, "wrap": "off", "spellcheck": "false"}),
    )
    read: ReadMatch | Setup

    def clean(self) -> dict[str, Any]:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        if self.errors:
            return self.cleaned_data
        if not file and not text.strip():
            raise forms.ValidationError(gettext("Choose a file or paste some text first."))
        try:
            data = file.read(MAX_BYTES + 1) if file else text
            self.read = read_match_or_id(data, MAX_GAMES, MAX_EVENTS)
            if isinstance(self.read, ReadMatch):
                check_size(self.read)
        except FormatError as error:
            message = describe(error.finding)
            self.add_error("file" if file else "text", message[0].upper() + message[1:])
        return self.cleaned_data


@require_http_methods(["GET", "HEAD", "POST"])
def import_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, ImportForm())
    try:
        IMPORTS.spend(address(request))
    except RateLimitedError:
        refusal = gettext("That is more than %(count)s imports in an hour. Try again later.")
        messages.error(request, refusal % {"count": IMPORTS.count})
        return _page(request, ImportForm(initial=request.POST.dict()), status=429)
    size = len(request.POST.get("text", "")) + getattr(request.FILES.get("file"), "size", 0)
    with heavy.turn(request, is_long=size > heavy.LARGE_FORM_BYTES):
        return _import(request, ImportForm(request.POST, request.FILES))


@require_POST
def remove_import(request: HttpRequest, match_id: str) -> HttpResponse:
    if not isinstance(request.user, Player):
        raise Http404
    delete_import(get_object_or_404(imports_of(request.user), pk=match_id))
    messages.success(request, gettext("The imported match was deleted."))
    return redirect("import")


def _import(request: HttpRequest, form: ImportForm) -> HttpResponse:
    if not form.is_valid():
        return _page(request, form)
    if isinstance(form.read, Setup):
        return redirect(reverse("analysis", query={"id": write_xgid(form.read)}))
    uploader = player_or_guest(request)
    try:
        match = imports.import_within_quotas(form.read, uploader, address(request))
    except imports.QuotaError:
        records = imports.PLAYER_QUOTA
        refusal = gettext(
            "There is no room for this match: a player can keep as much as about %(count)s "
            "imported matches to 7 points. Yours are all still here. Delete some to import more."
        )
    except RateLimitedError:
        records = imports.ADDRESS_QUOTA.count
        refusal = gettext(
            "This match was not imported: in one day, a network can import as much as about "
            "%(count)s matches to 7 points. Yours are all still here. Try again tomorrow."
        )
    else:
        return redirect("replay", match.id)
    form.add_error(None, refusal % {"count": records // imports.RECORDS_A_MATCH})
    return _page(request, form, status=429)


def _page(request: HttpRequest, form: ImportForm, status: int = 200) -> HttpResponse:
    mine = imports_of(request.user) if isinstance(request.user, Player) else ()
    context = {
        "form": form,
        "page": Paginator(mine, PAGE_SIZE).get_page(request.GET.get("page")),
        "max_bytes": MAX_BYTES,
        "too_large": PROBLEMS[Problem.TOO_LARGE],
    }
    return render(request, "replay/import.html", context, status=status)
