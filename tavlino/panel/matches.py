"""Matches: finding one, ending one that is stuck, and retrying a reveal."""

import logging
from collections.abc import Iterator

from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import Player
from games.fairness.dice import is_hex_256
from games.models import UNFINISHED, ChatMessage, Game, Match, MoveRecord, Seat, Status
from games.selectors import overview
from games.services import matches, seeds

from .base import Page, Table, link, links, list_url, moment, yes_or_no

logger = logging.getLogger(__name__)


class AttentionFilter(admin.SimpleListFilter):
    title = _("activity")
    parameter_name = "show"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [
            ("live", gettext("Live matches")),
            ("stuck", gettext("Stuck matches")),
            ("unrevealed", gettext("Overdue reveals")),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        conditions = {
            "live": overview.is_live,
            "stuck": overview.is_stuck,
            "unrevealed": overview.is_reveal_overdue,
        }
        condition = conditions.get(self.value() or "")
        return queryset.filter(condition()) if condition else queryset


class Seats(Table):
    """Never a seat's seed: it is public only in the dice record."""

    model = Seat
    fields = readonly_fields = ("number", "occupant", "rating_move", "commitment")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Seat]:
        return Seat.objects.select_related("player").defer("seed")

    @admin.display(description=_("player"))
    def occupant(self, seat: Seat) -> str:
        return link(seat.player) if seat.player else str(seat)

    @admin.display(description=_("rating"))
    def rating_move(self, seat: Seat) -> str:
        if seat.rating is None or seat.rating_change is None:
            return self.get_empty_value_display()
        return f"{seat.rating:.0f} → {seat.rating + seat.rating_change:.0f}"


class Games(Table):
    model = Game
    fields = readonly_fields = ("number", "winner", "points")


class Chat(Table):
    model = ChatMessage
    fields = readonly_fields = ("time", "seat", "text")

    @admin.display(description=_("time"))
    def time(self, message: ChatMessage) -> str:
        return moment(message.created_at)


class MatchAdmin(Page):
    shows = Match
    list_display = ["key", "players", "score", "length", "status", "counts", "created", "see_also"]
    list_filter = [AttentionFilter, "status", "rated", "source"]
    lookups = ("seats__player",)
    fields = [
        *("see_also", "players", "score", "status", "winner", "source"),
        *("length", "time_control", "counts", "had_coach", "created", "acted", "ended"),
        *("server_commitment", "revealed_seed"),
    ]
    inlines = [Seats, Games, Chat]
    ordering = ["-created_at"]
    sortable_by = ["created"]
    search_fields = ["id"]
    search_help_text = _("A match's ID or fingerprint, or part of a player's name.")
    actions = ["end", "retry_reveal"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).prefetch_related("seats")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        if is_hex_256(term.lower()):
            return queryset.filter(server_commitment=term.lower()), False
        players = Player.objects.filter(name_key__contains=names.key(term))
        theirs = Seat.objects.filter(player__in=players).values("match")
        return queryset.filter(Q(pk=term) | Q(pk__in=theirs)), False

    def buttons(self, row: Match) -> Iterator[str]:
        if not row.is_over:
            yield "end"
        elif row.server_commitment and not row.revealed_seed:
            yield "retry_reveal"

    @admin.display(description=_("match"))
    def key(self, match: Match) -> str:
        return match.id

    @admin.display(description=_("players"))
    def players(self, match: Match) -> str:
        return " – ".join(map(str, match.seats.all()))

    @admin.display(description=_("score"))
    def score(self, match: Match) -> str:
        return "–".join(map(str, match.state.capped_score))

    @admin.display(description=_("rated"))
    def counts(self, match: Match) -> str:
        return yes_or_no(match.rated)

    @admin.display(description=_("coached"))
    def had_coach(self, match: Match) -> str:
        return yes_or_no(match.coached)

    @admin.display(description=_("created"), ordering="created_at")
    def created(self, match: Match) -> str:
        return moment(match.created_at)

    @admin.display(description=_("last action"))
    def acted(self, match: Match) -> str:
        return moment(match.acted_at)

    @admin.display(description=_("ended"))
    def ended(self, match: Match) -> str:
        return moment(match.finished_at)

    @admin.display(description=_("links"))
    def see_also(self, match: Match) -> str:
        if match.status == Status.FINISHED:
            targets = [(reverse("replay", args=[match.id]), gettext("Replay"))]
        else:
            targets = [(match.get_absolute_url(), gettext("Board"))]
        if match.server_commitment:
            targets.append((reverse("verify", args=[match.id]), gettext("Verify")))
        return links(*targets, (list_url(MoveRecord, match=match.id), gettext("Records")))

    @admin.action(description=_("End with no winner"))
    def end(self, request: HttpRequest, selected: QuerySet[Match]) -> TemplateResponse | None:
        unfinished = list(selected.filter(status__in=UNFINISHED))
        if unfinished and "confirmed" not in request.POST:
            context = {"title": gettext("End with no winner"), "matches": unfinished}
            context |= self.admin_site.each_context(request)
            return TemplateResponse(request, "admin/panel/confirm_end.html", context)
        self.record(request, _stopped(unfinished), gettext_noop("Ended the match"))
        return None

    @admin.action(description=_("Retry the reveal"))
    def retry_reveal(self, request: HttpRequest, selected: QuerySet[Match]) -> None:
        owed = selected.exclude(status__in=UNFINISHED).exclude(server_commitment="")
        revealed = self._revealed(request, owed.filter(revealed_seed=""))
        self.record(request, revealed, gettext_noop("Revealed the seed"))

    def _revealed(self, request: HttpRequest, owed: QuerySet[Match]) -> Iterator[Match]:
        # Done here, since a dead worker is the usual reason why it is still owed.
        for match in owed:
            try:
                seeds.reveal(match.id)
            except Exception:
                logger.exception("The seed of match %s could not be revealed", match.id)
                failure = gettext("The reveal failed; the server's log says why. Match: %(id)s")
                self.message_user(request, failure % {"id": match.id}, messages.ERROR)
            else:
                yield match


def _stopped(unfinished: list[Match]) -> Iterator[Match]:
    for match in unfinished:
        matches.stop(match.id)
        yield match
