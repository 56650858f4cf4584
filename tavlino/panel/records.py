"""One match's move records."""

import json
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.models import MoveRecord

from .base import Page, moment

_COLUMNS = ("seq", "time", "seat", "kind", "dice", "steps", "score")


class RecordAdmin(Page):
    shows = MoveRecord
    list_display = _COLUMNS
    list_per_page = 200
    lookups = ("match",)
    fields = ["match", *_COLUMNS, "stored"]
    ordering = ["match_id", "seq"]
    sortable_by = []

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        # All the site's records at once would be too many even to count.
        if "match" not in request.GET:
            return redirect("admin:games_match_changelist")
        return super().changelist_view(request)

    @admin.display(description=_("time"))
    def time(self, record: MoveRecord) -> str:
        return moment(record.created_at)

    @admin.display(description=_("dice"))
    def dice(self, record: MoveRecord) -> str:
        return "-".join(map(str, record.event.dice or ()))

    @admin.display(description=_("moves"))
    def steps(self, record: MoveRecord) -> str:
        return " ".join(f"{origin}/{target}" for origin, target in record.event.steps)

    @admin.display(description=_("score"))
    def score(self, record: MoveRecord) -> str:
        return "–".join(map(str, record.event.state.score))

    @admin.display(description=_("stored data"))
    def stored(self, record: MoveRecord) -> str:
        return format_html("<code>{}</code>", json.dumps(record.data))
