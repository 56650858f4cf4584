"""The lobby's public lists, read once for all the visitors of a server."""

import heapq
import secrets
import threading
from contextlib import suppress
from datetime import timedelta

from django.core.cache import cache
from django.db import connection
from django.utils import timezone
from redis import RedisError

from accounts.models import Player
from games.models import Challenge, Match

from . import challenges, company, lobby
from .blocks import kept_from

FRESH_FOR = timedelta(seconds=1)
CHALLENGES_READ = 40
MATCHES_READ = 15
PLAYERS_READ = 15
"""More than a page shows, so that enough are left when a visitor's own are taken out."""
RESULTS_SHOWN = 5

_VERSION = "lobby:version"


class PublicLists:
    def __init__(self, version: str | None) -> None:
        self._version, self._read_at = version, timezone.now()
        self._challenges = list(challenges.open_to(None)[:CHALLENGES_READ])
        self._matches = list(lobby.to_watch(None)[:MATCHES_READ])
        self.results = list(lobby.recent_results()[:RESULTS_SHOWN])
        self._here = company.online_ids()
        bots = company.bots_here()
        self._bots = list(bots[:PLAYERS_READ])
        self._here.difference_update(bots.values_list("pk", flat=True) if self._bots else ())
        # In a crowd, the oldest accounts stand for the rest.
        some = Player.objects.filter(pk__in=heapq.nsmallest(10 * PLAYERS_READ, self._here))
        accounts = some.filter(is_guest=False, is_active=True).order_by("-rating", "pk")
        self._accounts = list(accounts[:PLAYERS_READ])

    def is_fresh(self, version: str | None) -> bool:
        age = timezone.now() - self._read_at
        return version == self._version and timedelta() <= age < FRESH_FOR

    def open_to(self, player: Player | None, most: int) -> list[Challenge]:
        hidden = {player.pk, *kept_from(player.pk)} if player and self._challenges else set()
        found = [
            each
            for each in self._challenges
            if each.challenger_id not in hidden and not each.is_unattended
        ]
        if len(found) < most and len(self._challenges) == CHALLENGES_READ:
            return list(challenges.open_to(player)[:most])
        return found[:most]

    def others_here(self, player: Player | None, most: int) -> tuple[list[Player], int]:
        """Some accounts that are online, followed ones first, and how many people are unnamed."""
        hidden, followed = set(), []
        if player and self._here - {player.pk}:
            followed = list(company.followed_here(player).filter(is_bot=False)[:most])
            hidden = kept_from(player.pk)
        hidden |= {player.pk} if player else set()
        named = [each for each in dict.fromkeys(followed + self._accounts) if each.pk not in hidden]
        hidden.update(each.pk for each in named[:most])
        return named[:most], len(self._here) - len(self._here & hidden)

    def bots_here(self, player: Player | None, most: int) -> list[Player]:
        hidden = {player.pk, *kept_from(player.pk)} if player and self._bots else set()
        return [bot for bot in self._bots if bot.pk not in hidden][:most]

    def to_watch(self, player: Player | None, most: int) -> list[Match]:
        found = [
            match
            for match in self._matches
            if not player or all(seat.player_id != player.pk for seat in match.seats.all())
        ]
        if len(found) < most and len(self._matches) == MATCHES_READ:
            return list(lobby.to_watch(player)[:most])
        return found[:most]


_reading = threading.Lock()
_latest: PublicLists | None = None


def current() -> PublicLists:
    global _latest
    if connection.in_atomic_block:
        # A transaction sees rows that others may never see.
        return PublicLists(None)
    version = _version()
    # Those who wait below may hold the pool's connections, so the one who reads must have its own.
    connection.ensure_connection()
    with _reading:
        if _latest is None or not _latest.is_fresh(version):
            _latest = PublicLists(version)
        return _latest


def outdate() -> None:
    """Have every server read the lists again, before its pages hear that they have changed."""
    with suppress(RedisError):
        cache.set(_VERSION, secrets.token_hex(8), timeout=None)


def _version() -> str | None:
    try:
        return cache.get_or_set(_VERSION, lambda: secrets.token_hex(8), timeout=None)
    except RedisError:
        return None
