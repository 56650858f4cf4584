"""The panel's front page, and its ways in and out."""

from typing import Any

from django.contrib.admin import AdminSite
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path, reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from accounts.access import has_account
from games.selectors import fair_play
from games.selectors.overview import overview


class PanelSite(AdminSite):
    """Passwords are taken only by the site's own forms, which are throttled."""

    site_title = site_header = _("Admin panel")
    index_title = _("Overview")
    index_template = "admin/panel/overview.html"
    enable_nav_sidebar = False
    empty_value_display = "–"

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        return super().index(request, {"overview": overview()})

    def get_urls(self) -> list[URLResolver | URLPattern]:
        own = path("fair-play/", self.admin_view(self._fair_play), name="fair-play")
        return [own, *super().get_urls()]

    def _fair_play(self, request: HttpRequest) -> TemplateResponse:
        context = self.each_context(request) | {
            "title": _("Fair play"),
            "cases": fair_play.cases(),
            "decisions": fair_play.ENOUGH_DECISIONS,
            "too_good": fair_play.TOO_GOOD,
            "gain": fair_play.SUDDEN_GAIN,
        }
        return TemplateResponse(request, "admin/panel/fair_play.html", context)

    def app_index(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return redirect("admin:index")

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if self.has_permission(request):
            return redirect("admin:index")
        if has_account(request.user):
            raise PermissionDenied
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account_logout")

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account_change_password")


# Listed so that the site's catalogues translate them: the admin's own lack them in Basque.
BORROWED_MESSAGES = (
    gettext_noop("Skip to main content"),
    gettext_noop("Select all objects on this page for an action"),
    gettext_noop("Select this object for an action - {}"),
)
