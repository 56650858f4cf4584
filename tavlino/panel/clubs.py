"""Clubs and tournaments, which the operator can close."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Role, State, Tournament
from clubs.services import clubs, tournaments

from .base import Page, link, links, list_url, moment, yes_or_no


class ClubAdmin(Page):
    shows = Club
    list_display = ("name", "size", "admission", "is_private", "created", "closed")
    fields = (*list_display, "owner", "description", "pages")
    search_fields = ["name"]
    search_help_text = _("Part of a name.")
    ordering = ["-pk"]
    actions = ["close"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        return Club.objects.annotate(size=Count("memberships")).order_by("-pk")

    def buttons(self, row: Club) -> Iterator[str]:
        if not row.closed_at:
            yield "close"

    @admin.display(description=_("Members"), ordering="size")
    def size(self, club: Any) -> int:
        return int(club.size)

    @admin.display(description=_("created"), ordering="pk")
    def created(self, club: Club) -> str:
        return moment(club.created_at)

    @admin.display(description=_("private"))
    def is_private(self, club: Club) -> str:
        return yes_or_no(club.private)

    @admin.display(description=_("closed"))
    def closed(self, club: Club) -> str:
        return moment(club.closed_at)

    @admin.display(description=Role.OWNER.label)
    def owner(self, club: Club) -> str:
        membership = club.memberships.filter(role=Role.OWNER).first()
        return link(membership.player) if membership else gettext("Former player")

    @admin.display(description=_("Pages"))
    def pages(self, club: Club) -> str:
        events = list_url(Tournament, club=club.pk), gettext("Tournaments")
        return links((club.get_absolute_url(), club.name), events)

    @admin.action(description=_("Close the club for good"))
    def close(self, request: HttpRequest, chosen: QuerySet[Club]) -> None:
        closed = [club for club in chosen if clubs.close(club.pk)]
        self.record(request, closed, gettext_noop("Closed the club"))


class TournamentAdmin(Page):
    shows = Tournament
    list_display = ("name", "state", "format", "size", "created")
    fields = (*list_display, "venue", "in_club", "made_by", "description", "pages")
    list_filter = ["state", "format"]
    lookups = ("club",)
    search_fields = ["name", "=id"]
    search_help_text = _("Part of a name.")
    ordering = ["-created_at"]
    actions = ["close"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tournament]:
        return Tournament.objects.annotate(size=Count("entrants")).order_by("-created_at")

    def buttons(self, row: Tournament) -> Iterator[str]:
        if row.state != State.CLOSED:
            yield "close"

    @admin.display(description=_("Players"), ordering="size")
    def size(self, tournament: Any) -> int:
        return int(tournament.size)

    @admin.display(description=_("created"), ordering="created_at")
    def created(self, tournament: Tournament) -> str:
        return moment(tournament.created_at)

    @admin.display(description=_("club"))
    def in_club(self, tournament: Tournament) -> str:
        return link(tournament.club) if tournament.club else self.get_empty_value_display()

    @admin.display(description=_("director"))
    def made_by(self, tournament: Tournament) -> str:
        return link(tournament.director) if tournament.director else gettext("Former player")

    @admin.display(description=_("Pages"))
    def pages(self, tournament: Tournament) -> str:
        return links((tournament.get_absolute_url(), tournament.name))

    @admin.action(description=_("Close the tournament for good"))
    def close(self, request: HttpRequest, chosen: QuerySet[Tournament]) -> None:
        closed = [each for each in chosen if tournaments.close(each.pk)]
        self.record(request, closed, gettext_noop("Closed the tournament"))
