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
from games.services.imports import MAX_GAMES, check_size, delete_import, import_match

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
            self.read = read_match_or_id(file.read(MAX_BYTES + 1) if file else text, MAX_GAMES)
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
    form = ImportForm(request.POST, request.FILES)
    if not form.is_valid():
        return _page(request, form)
    if isinstance(form.read, Setup):
        return redirect(reverse("analysis", query={"id": write_xgid(form.read)}))
    return redirect("replay", import_match(form.read, player_or_guest(request)).id)


@require_POST
def remove_import(request: HttpRequest, match_id: str) -> HttpResponse:
    if not isinstance(request.user, Player):
        raise Http404
    delete_import(get_object_or_404(imports_of(request.user), pk=match_id))
    messages.success(request, gettext("The imported match was deleted."))
    return redirect("import")


def _page(request: HttpRequest, form: ImportForm, status: int = 200) -> HttpResponse:
    mine = imports_of(request.user) if isinstance(request.user, Player) else ()
    context = {
        "form": form,
        "page": Paginator(mine, PAGE_SIZE).get_page(request.GET.get("page")),
        "max_bytes": MAX_BYTES,
        "too_large": PROBLEMS[Problem.TOO_LARGE],
    }
    return render(request, "replay/import.html", context, status=status)
