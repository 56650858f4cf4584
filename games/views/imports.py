"""Importing match files, or opening a position."""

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

from accounts.access import player_of
from accounts.guests import player_or_guest
from accounts.limits import RateLimitedError, address
from accounts.models import Player
from games import heavy
from games.file_wording import describe, sentence
from games.formats.files import MAX_FILE_BYTES, ReadPosition, examine, is_zip
from games.formats.ids import Setup, write_xgid
from games.formats.mat import MAX_BYTES, ReadMatch
from games.formats.problems import Finding, FormatError
from games.formats.xg import is_xg
from games.selectors.batches import batches_of
from games.selectors.imports import imports_of
from games.services import imports
from games.services.batches import receiving
from games.services.imports import IMPORTS, MAX_EVENTS, MAX_GAMES, check_size, delete_import

PAGE_SIZE = 20
_LISTED_BATCHES = 3
_MAGIC_BYTES = 4


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class _FilesField(forms.Field):
    widget = _FilesInput

    def to_python(self, value: list[Any] | None) -> list[Any]:
        return value or []


class ImportForm(forms.Form):
    file = _FilesField(
        label=_("Choose files, or drop them here"),
        help_text=_(
            "Files such as .xg, .xgp, .sgf, .mat and .txt, or a zip of them: up to 1,000 files "
            "and 200 MB at once."
        ),
        required=False,
    )
    text = forms.CharField(
        label=_("Or paste matches or a position ID"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 5, "wrap": "off", "spellcheck": "false"}),
    )
    read: ReadMatch | Setup
    batch: list[tuple[str, bytes]] | None = None
    """Each file's name and bytes, where there is more than one match to read."""

    def clean(self) -> dict[str, Any]:
        files, text = self.cleaned_data.get("file", []), self.cleaned_data.get("text", "")
        if self.errors:
            return self.cleaned_data
        if not files and not text.strip():
            raise forms.ValidationError(gettext("Choose a file or paste some text first."))
        sent = [(file.name, file.read()) for file in files]
        try:
            if len(sent) > 1 or (sent and is_zip(sent[0][1])):
                receiving.check_batch([len(data) for _, data in sent])
                self.batch = sent
            elif not self._read_one(sent[0][1] if sent else text):
                self.batch = sent or [("", text.encode())]
        except FormatError as error:
            self.add_error("file" if files else "text", sentence(error))
        return self.cleaned_data

    def _read_one(self, data: bytes | str) -> bool:
        """False if the text holds several matches."""
        found = examine(data, MAX_GAMES, MAX_EVENTS, most_parts=2)
        if isinstance(found, Finding):
            raise FormatError.of(found)
        if isinstance(found, ReadMatch):
            check_size(found)
        if isinstance(found, list):
            return False
        self.read = found.setup if isinstance(found, ReadPosition) else found
        return True


@require_http_methods(["GET", "HEAD", "POST"])
def import_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, ImportForm())
    try:
        IMPORTS.spend(address(request))
    except RateLimitedError as error:
        messages.error(request, limit_sentence(error))
        return _page(request, ImportForm(initial=request.POST.dict()), status=429)
    sizes = [file.size or 0 for file in request.FILES.getlist("file")]
    size = len(request.POST.get("text", "")) + sum(sizes)
    # An `.xg` file is compressed, so its size says little of the work.
    with heavy.turn(request, is_long=size > heavy.LARGE_FORM_BYTES or _is_packed(request)):
        return _import(request, ImportForm(request.POST, request.FILES))


@require_POST
def remove_import(request: HttpRequest, match_id: str) -> HttpResponse:
    if not isinstance(request.user, Player):
        raise Http404
    delete_import(get_object_or_404(imports_of(request.user), pk=match_id))
    messages.success(request, gettext("The imported match was deleted."))
    return redirect("import")


def limit_sentence(error: RateLimitedError) -> str:
    if error.args == (receiving.SENT_BYTES.name,):
        refusal = gettext(
            "In one day, a network can send up to %(megabytes)s MB of files. Try again tomorrow."
        )
        return refusal % {"megabytes": receiving.SENT_BYTES.count >> 20}
    refusal = gettext("That is more than %(count)s imports in an hour. Try again later.")
    return refusal % {"count": IMPORTS.count}


def _is_packed(request: HttpRequest) -> bool:
    if (file := request.FILES.get("file")) is None:
        return False
    start = file.read(_MAGIC_BYTES)
    file.seek(0)
    return is_xg(start)


def _import(request: HttpRequest, form: ImportForm) -> HttpResponse:
    if not form.is_valid():
        return _page(request, form)
    if form.batch:
        return _import_later(request, form, form.batch)
    if isinstance(form.read, Setup):
        no_cube = {} if form.read.state.cube_in_play else {"cube": "off"}
        return redirect(reverse("analysis", query={"id": write_xgid(form.read)} | no_cube))
    uploader = player_or_guest(request)
    try:
        match, is_new = imports.import_once(form.read, uploader, address(request))
    except (imports.QuotaError, RateLimitedError) as error:
        form.add_error(None, describe(imports.quota_finding(error)))
        return _page(request, form, status=429)
    if not is_new:
        messages.info(request, gettext("You had already imported this match."))
    return redirect("replay", match.id)


def _import_later(
    request: HttpRequest, form: ImportForm, files: list[tuple[str, bytes]]
) -> HttpResponse:
    uploader = player_or_guest(request)
    try:
        return redirect(receiving.receive(files, uploader, address(request)))
    except RateLimitedError as error:
        form.add_error(None, limit_sentence(error))
        return _page(request, form, status=429)


def _page(request: HttpRequest, form: ImportForm, status: int = 200) -> HttpResponse:
    player = player_of(request)
    mine = imports_of(player) if player else ()
    context = {
        "form": form,
        "page": Paginator(mine, PAGE_SIZE).get_page(request.GET.get("page")),
        "batches": batches_of(player)[:_LISTED_BATCHES] if player else (),
        "max_bytes": MAX_FILE_BYTES,
        "max_text_bytes": MAX_BYTES,
    }
    return render(request, "replay/import.html", context, status=status)
