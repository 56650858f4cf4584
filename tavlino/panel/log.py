"""Who did what in the panel."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from .base import Page, moment

_COLUMNS = ("time", "who", "deed", "target")


class LogAdmin(Page):
    shows = LogEntry
    list_display = fields = _COLUMNS
    list_display_links = None
    list_select_related = ["user", "content_type"]
    lookups = ("content_type__model", "object_id")
    ordering = ["-pk"]

    @admin.display(description=_("time"))
    def time(self, entry: LogEntry) -> str:
        return moment(entry.action_time)

    @admin.display(description=_("done by"))
    def who(self, entry: LogEntry) -> str:
        return str(entry.user) or gettext("Former player")

    @admin.display(description=_("action"))
    def deed(self, entry: LogEntry) -> str:
        return gettext(entry.change_message)

    @admin.display(description=_("concerns"))
    def target(self, entry: LogEntry) -> str:
        kind = capfirst(entry.content_type.name) if entry.content_type else ""
        name = entry.object_repr or gettext("Former player")
        return format_html('{}: <a href="{}">{}</a>', kind, entry.get_admin_url(), name)
