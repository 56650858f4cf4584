"""Players: finding, suspending, and giving access to the panel."""

from collections.abc import Iterator

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_noop, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import NAMELESS, Player
from games.models import Match, Report
from games.services.lobby import conduct

from .base import Page, links, list_url, moment

_KINDS = {
    "account": (_("Accounts"), Q(is_guest=False)),
    "guest": (_("Guests"), Q(is_guest=True)),
    "suspended": (pgettext_lazy("players", "Suspended"), Q(is_active=False)),
    "staff": (_("With access to this panel"), Q(is_staff=True)),
}


class KindFilter(admin.SimpleListFilter):
    title = _("kind")
    parameter_name = "kind"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [(key, str(label)) for key, (label, _condition) in _KINDS.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> QuerySet[Player]:
        kind = _KINDS.get(self.value() or "")
        return queryset.filter(kind[1]) if kind else queryset


def suspend(request: HttpRequest, players: QuerySet[Player]) -> Iterator[Player]:
    """Yields each one suspended. Nobody suspends themselves, and only a superuser other staff."""
    found = players.filter(is_active=True).exclude(pk=request.user.pk or 0)
    for player in found if request.user.is_superuser else found.filter(is_staff=False):
        conduct.suspend(player)
        yield player


SUSPENDED = gettext_noop("Suspended the player")
_COLUMNS = ("username", "standing", "address", "rounded_rating", "experience", "joined")


class PlayerAdmin(Page):
    shows = Player
    list_display = _COLUMNS
    list_filter = [KindFilter]
    fields = [*_COLUMNS, "last_seen", "see_also"]
    ordering = ["-pk"]
    search_fields = ["username"]
    search_help_text = _("Part of a name or of an e-mail address.")
    actions = ["suspend", "reinstate", "appoint", "unseat"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).exclude(username=NAMELESS)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        term = search_term.strip()
        found = Q(name_key__contains=names.key(term)) | Q(email__icontains=term)
        return (queryset.filter(found) if term else queryset), False

    def buttons(self, row: Player) -> Iterator[str]:
        yield "suspend" if row.is_active else "reinstate"
        if not row.is_guest:
            yield "unseat" if row.is_staff else "appoint"

    def has_appoint_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    @admin.display(description=_("status"))
    def standing(self, player: Player) -> str:
        if not player.is_active:
            return str(pgettext_lazy("account", "Suspended"))
        if player.is_staff:
            return gettext("With access to this panel")
        return gettext("No account") if player.is_guest else gettext("Has an account")

    @admin.display(description=_("e-mail"))
    def address(self, player: Player) -> str:
        return player.email or self.get_empty_value_display()

    @admin.display(description=_("rating"), ordering="rating")
    def rounded_rating(self, player: Player) -> int:
        return round(player.rating)

    @admin.display(description=_("joined"), ordering="pk")
    def joined(self, player: Player) -> str:
        return moment(player.date_joined)

    @admin.display(description=_("last signed in"))
    def last_seen(self, player: Player) -> str:
        return moment(player.last_login)

    @admin.display(description=_("links"))
    def see_also(self, player: Player) -> str:
        return links(
            (player.get_absolute_url(), gettext("Public profile")),
            (list_url(Match, seats__player=player.pk), gettext("Their matches")),
            (list_url(Report, accused=player.pk), gettext("Reports about them")),
        )

    @admin.action(description=_("Suspend"))
    def suspend(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self.record(request, suspend(request, players), SUSPENDED)

    @admin.action(description=_("Lift the suspension"))
    def reinstate(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        found = players.filter(is_active=False)
        if not request.user.is_superuser:
            found = found.filter(is_staff=False)
        lifted = list(found)
        for player in lifted:
            conduct.reinstate(player)
        self.record(request, lifted, gettext_noop("Lifted the suspension"))

    @admin.action(description=_("Give access to this panel"), permissions=["appoint"])
    def appoint(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        found = players.filter(is_staff=False, is_guest=False)
        self.change(request, found, gettext_noop("Gave access to the panel"), is_staff=True)

    @admin.action(description=_("Withdraw access to this panel"), permissions=["appoint"])
    def unseat(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        found = players.filter(is_staff=True).exclude(pk=request.user.pk or 0)
        deed = gettext_noop("Withdrew access to the panel")
        self.change(request, found, deed, is_staff=False, is_superuser=False)
