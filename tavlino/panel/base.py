"""What every page of the panel has in common: nothing is edited, and each action is logged."""

from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Any, ClassVar

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.html import format_html, format_html_join
from django.utils.http import urlencode
from django.utils.text import capfirst
from django.utils.timezone import localtime
from django.utils.translation import gettext, ngettext

if TYPE_CHECKING:
    _ModelAdmin = admin.ModelAdmin[Any]
    _TabularInline = admin.TabularInline[Any, Any]
else:
    _ModelAdmin, _TabularInline = admin.ModelAdmin, admin.TabularInline


class ReadOnly:
    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_active and request.user.is_staff

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class Table(ReadOnly, _TabularInline):
    """Rows that belong to the object on the page."""

    template = "admin/panel/table.html"


class Page(ReadOnly, _ModelAdmin):
    shows: ClassVar[type[Model]]
    lookups: ClassVar[tuple[str, ...]] = ()
    """Those that an address may hold, beside the filters' own."""

    change_form_template = "admin/panel/object.html"
    change_list_template = "admin/panel/list.html"
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    view_on_site = False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django would allow any lookup on any column, which can spell out a hidden one.
        offered = {
            f"{each}__exact" if isinstance(each, str) else getattr(each, "parameter_name", None)
            for each in self.list_filter
        }
        return lookup in offered or lookup in self.lookups

    def buttons(self, row: Any) -> Iterable[str]:
        """The actions that apply to this object, for its own page."""
        return ()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": capfirst(self.opts.verbose_name_plural)})

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        row, allowed = context["original"], self.get_actions(request)
        context |= {
            "title": f"{capfirst(self.opts.verbose_name)}: {row}",
            "subtitle": None,
            "buttons": [allowed[name] for name in self.buttons(row) if name in allowed],
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        query = {"content_type__model": self.opts.model_name or "", "object_id": object_id}
        return redirect(reverse("admin:admin_logentry_changelist", query=query))

    def response_action(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        response = super().response_action(request, *args, **kwargs)
        if isinstance(response, HttpResponseRedirect) and (key := request.POST.get("from_page")):
            return redirect(page_url(self.model, key))
        return response

    def record(self, request: HttpRequest, rows: Iterable[Model], deed: str) -> None:
        """Log a deed, by its English wording, for each row that it changed."""
        count = len([self.log_change(request, row, deed) for row in rows])
        if count:
            done = ngettext("Done for %(count)s item.", "Done for %(count)s items.", count)
            self.message_user(request, done % {"count": count}, messages.SUCCESS)
        else:
            nothing = gettext("Nothing changed: the action does not apply to what you selected.")
            self.message_user(request, nothing, messages.WARNING)

    @transaction.atomic
    def change(self, request: HttpRequest, rows: QuerySet[Any], deed: str, **values: Any) -> None:
        changed = list(rows)
        rows.update(**values)
        self.record(request, changed, deed)


def moment(when: datetime | None) -> str:
    return date_format(localtime(when), "Y-m-d H:i:s") if when else "–"


def yes_or_no(value: bool) -> str:
    """Django draws a boolean as an image whose text is always English."""
    return gettext("Yes") if value else gettext("No")


def page_url(model: type[Model], key: object) -> str:
    opts = model._meta
    return reverse(f"admin:{opts.app_label}_{opts.model_name}_change", args=[key])


def list_url(model: type[Model], **lookups: Any) -> str:
    opts = model._meta
    return f"{reverse(f'admin:{opts.app_label}_{opts.model_name}_changelist')}?{urlencode(lookups)}"


def link(row: Model) -> str:
    return format_html('<a href="{}">{}</a>', page_url(type(row), row.pk), row)


def links(*targets: tuple[str, str]) -> str:
    """Each target is an address and its label."""
    return format_html_join(" · ", '<a href="{}">{}</a>', targets)
