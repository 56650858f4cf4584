"""Players' reports, each with the chat of its match."""

from collections.abc import Iterator

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html_join
from django.utils.translation import gettext, gettext_noop, pgettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.models import Report

from . import players
from .base import Page, link, moment


class StateFilter(admin.SimpleListFilter):
    title = _("status")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [("open", pgettext("reports", "Open")), ("closed", pgettext("reports", "Closed"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        state = self.value()
        return queryset.filter(closed_at__isnull=state == "open") if state else queryset


_COLUMNS = ("time", "reported", "complaint", "reported_by", "closed")


class ReportAdmin(Page):
    shows = Report
    list_display = _COLUMNS
    list_filter = [StateFilter, "complaint"]
    list_select_related = ["accused", "reporter"]
    lookups = ("accused",)
    fields = [*_COLUMNS, "details", "match", "chat"]
    ordering = ["-pk"]
    actions = ["close", "suspend_accused"]

    def buttons(self, row: Report) -> Iterator[str]:
        if not row.closed_at:
            yield "close"
        if row.accused and row.accused.is_active:
            yield "suspend_accused"

    @admin.display(description=_("time"), ordering="pk")
    def time(self, report: Report) -> str:
        return moment(report.created_at)

    @admin.display(description=_("reported player"), ordering="accused")
    def reported(self, report: Report) -> str:
        return _name(report.accused)

    @admin.display(description=_("reported by"), ordering="reporter")
    def reported_by(self, report: Report) -> str:
        return _name(report.reporter)

    @admin.display(description=Report._meta.get_field("closed_at").verbose_name)
    def closed(self, report: Report) -> str:
        return moment(report.closed_at)

    @admin.display(description=_("chat messages"))
    def chat(self, report: Report) -> str:
        seats = list(report.match.seats.all())
        lines = ((seats[message.seat], message.text) for message in report.match.chat.all())
        said = format_html_join("", "<div><strong>{}:</strong> {}</div>", lines)
        return said or self.get_empty_value_display()

    @admin.action(description=_("Close the report"))
    def close(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        still_open = reports.filter(closed_at=None)
        self.change(
            request, still_open, gettext_noop("Closed the report"), closed_at=timezone.now()
        )

    @admin.action(description=_("Suspend the reported player"))
    def suspend_accused(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        accused = Player.objects.filter(pk__in=reports.values("accused"))
        self.record(request, players.suspend(request, accused), players.SUSPENDED)


def _name(player: Player | None) -> str:
    return link(player) if player else gettext("Former player")
