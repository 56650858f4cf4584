"""The notices that stand, and how their delivery went."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from notices import kinds, selectors
from notices.models import Notice

from .base import Page, link, moment

_STATES = {
    "owed": Q(push_due_at__isnull=False) | Q(mail_due_at__isnull=False),
    "failed": ~Q(failure=""),
}
_COLUMNS = ("time", "recipient", "text", "delivery")


class DeliveryFilter(admin.SimpleListFilter):
    title = _("delivery")
    parameter_name = "delivery"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [("owed", gettext("Waiting to be sent")), ("failed", gettext("An attempt failed"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Notice]) -> QuerySet[Notice]:
        return queryset.filter(_STATES.get(self.value() or "", Q()))


class NoticeAdmin(Page):
    shows = Notice
    list_display = _COLUMNS
    list_filter = [DeliveryFilter]
    list_select_related = ["player", "about"]
    search_fields = ["player__username"]
    search_help_text = _("Part of a name.")
    fields = _COLUMNS
    ordering = ["-pk"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Notice]:
        return super().get_queryset(request).filter(kind__in=kinds.names())

    @admin.display(description=_("time"), ordering="pk")
    def time(self, notice: Notice) -> str:
        return moment(notice.created_at)

    @admin.display(description=_("player"))
    def recipient(self, notice: Notice) -> str:
        return link(notice.player)

    @admin.display(description=_("notice"))
    def text(self, notice: Notice) -> str:
        return selectors.sentence(notice)

    @admin.display(description=_("delivery"))
    def delivery(self, notice: Notice) -> str:
        facts = (
            notice.is_seen and gettext("Seen on the site"),
            notice.pushed_to and gettext("Sent to a device"),
            notice.mailed_at and gettext("Sent by e-mail"),
            (notice.push_due_at or notice.mail_due_at) and gettext("Waiting to be sent"),
            notice.failure,
        )
        return " · ".join(str(fact) for fact in facts if fact) or self.get_empty_value_display()
