"""A club's rating list and its season's table. Both are recomputed from the results."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from django.core.cache import cache
from django.db.models import Count, Sum
from django.utils import timezone
from redis import RedisError

from accounts import names
from clubs.draws.event import How
from clubs.draws.standings import standings
from clubs.models import Club, Entrant, Pairing, Season, State, Tournament
from games.rules.rating import INITIAL_RATING, points_at_stake, win_chance

from .roster import Roster

_KEPT_SECONDS = 24 * 3600


class Who(NamedTuple):
    """An account is one person in every event, and so is each name without an account."""

    key: Hashable
    name: str
    """Empty for a deleted player, who is counted but not listed."""
    player_id: int | None


@dataclass
class Rated:
    who: Who
    rating: float = INITIAL_RATING
    experience: int = 0
    wins: int = 0
    losses: int = 0


@dataclass
class Scored:
    who: Who
    points: int = 0
    events: int = 0
    titles: int = 0
    place: int = 0


def people(**lookup: Any) -> dict[int, Who]:
    """Who each of these entrants is, by the key of their row."""
    found = Entrant.objects.filter(**lookup).order_by()
    rows = found.values_list(
        "pk", "name", "player", "player__is_guest", "player__is_bot", "player__username"
    )
    return {
        pk: Who(player, name if is_bot else username, player)
        if player and not is_guest
        else Who(names.key(name) or ("former", pk), name, None)
        for pk, name, player, is_guest, is_bot, username in rows
    }


def ratings(club: Club) -> list[Rated]:
    """The site's formula on every result between people, in the order in which they came in."""
    events = club.tournaments.exclude(state=State.CLOSED)
    version = events.aggregate(events=Count("pk"), changes=Sum("revision"))
    key = f"club-ratings:{club.slug}:{version['events']}:{version['changes']}"
    found: list[Rated] = _kept(key, partial(_ratings, list(events)))
    return found


def seasons(club: Club) -> list[Season]:
    """A club that has set no dates has a season for each calendar year."""
    if own := list(club.seasons.all()):
        return own
    years = {each.year for each in club.tournaments.datetimes("started_at", "year")}
    return [
        Season(pk=year, name=str(year), first_day=date(year, 1, 1), last_day=date(year, 12, 31))
        for year in sorted(years | {timezone.localdate().year}, reverse=True)
    ]


def current_season(offered: list[Season]) -> Season:
    today = timezone.localdate()
    return next((each for each in offered if each.first_day <= today), offered[-1])


def season_table(club: Club, season: Season) -> list[Scored]:
    """A point for taking part, and one for each player who finished below."""
    days = season.first_day, season.last_day
    table: dict[Hashable, Scored] = {}
    for event in club.tournaments.filter(state=State.FINISHED, started_at__date__range=days):
        places = _kept(f"places:{event.pk}:{event.revision}", partial(_places, event))
        for who, place in places:
            row = table.setdefault(who.key, Scored(who))
            row.points += 1 + sum(other > place for _, other in places)
            row.events += 1
            row.titles += place == 1
    listed = [row for row in table.values() if row.who.name]
    listed.sort(key=lambda row: (-row.points, names.key(row.who.name)))
    first_with: dict[int, int] = {}
    for index, row in enumerate(listed, 1):
        row.place = first_with.setdefault(row.points, index)
    return listed


def _places(tournament: Tournament) -> list[tuple[Who, int]]:
    roster, who = Roster(tournament), people(tournament=tournament)
    by_number = {each.number: who[each.pk] for each in roster.entrants}
    table = standings(roster.event) if roster.pairings else []
    return [(by_number[each.number], each.place) for each in table]


def _ratings(events: Iterable[Tournament]) -> list[Rated]:
    by_id = {each.pk: each for each in events}
    played = Pairing.objects.filter(tournament__in=by_id, how__in=(How.ONLINE, How.BOARD))
    played = played.exclude(a__player__is_bot=True).exclude(b__player__is_bot=True)
    results: list[Any] = list(
        played.order_by("decided_at", "pk").values_list("tournament", "stage", "winner", "a", "b")
    )
    who = people(tournament__in=by_id)
    table: dict[Hashable, Rated] = {}
    for event_id, stage, side, *sides in results:
        pair = [table.setdefault(who[each].key, Rated(who[each])) for each in sides]
        winner, loser, length = pair[side], pair[1 - side], by_id[event_id].length_in(stage)
        upset = win_chance(loser.rating, winner.rating, length)
        winner.rating += points_at_stake(upset, length, winner.experience)
        loser.rating -= points_at_stake(upset, length, loser.experience)
        winner.wins += 1
        loser.losses += 1
        for each in pair:
            each.experience += length
    return sorted((row for row in table.values() if row.who.name), key=lambda row: -row.rating)


def _kept(key: str, compute: Any) -> Any:
    """The key holds the revisions, so what is kept is never out of date."""
    with suppress(RedisError):
        return cache.get_or_set(key, compute, _KEPT_SECONDS)
    return compute()
