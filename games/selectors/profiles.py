"""A player's history. Each read takes the same number of queries however long that is."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from accounts.models import Player
from games.models import UNFINISHED, ChatMessage, Match, Purpose, Seat, Source, Status

from .dice import owes_a_step

CHARTED_MATCHES = 200

_AGAINST_AI = Q(match__purpose=Purpose.STUDY)
KINDS = {"rated": Q(match__rated=True), "people": ~_AGAINST_AI, "ai": _AGAINST_AI}
RESULTS = {
    "won": Q(match__winner=F("number")),
    "lost": Q(match__winner=1 - F("number")),
}
_RECORD = {
    f"{kind}_{result}": Count("pk", filter=KINDS[kind] & wanted)
    for kind in ("people", "ai")
    for result, wanted in RESULTS.items()
}


class Encounter(NamedTuple):
    """A match from one player's side."""

    match: Match
    seat: Seat
    opponent: Seat
    time_left: timedelta | None = None
    holiday_until: datetime | None = None
    """The opponent's. `days.by_urgency` fills in these two."""

    @property
    def score(self) -> tuple[int, int]:
        score = self.match.shown_score
        return score[self.seat.number], score[self.opponent.number]

    @property
    def deadline(self) -> datetime | None:
        return None if self.time_left is None else timezone.now() + self.time_left

    @property
    def is_my_turn(self) -> bool:
        if self.match.regime.is_by_days and self.match.status == Status.SEEDING:
            return owes_a_step(self.seat, self.opponent)
        is_awaited = self.seat.number in self.match.awaited_seats
        return is_awaited and not self.match.regime.is_at_one_device


def finished(player: Player, kind: str = "", result: str = "") -> QuerySet[Seat]:
    """The player's seats at finished matches, newest first, narrowed by `KINDS` and `RESULTS`."""
    # Put as an exclusion, so that SQLite starts from the player and not from every finished match.
    return (
        player.seats.exclude(match__status__in=(*UNFINISHED, Status.CANCELLED))
        .filter(match__source=Source.LIVE, match__start__isnull=True)
        .exclude(match__purpose=Purpose.ONE_DEVICE)
        .filter(KINDS.get(kind, Q()), RESULTS.get(result, Q()))
        .order_by("-id")
    )


def at_one_device(player: Player) -> QuerySet[Seat]:
    """Anyone may have played these, so they are no part of the player's record."""
    seats = player.seats.filter(match__purpose=Purpose.ONE_DEVICE)
    return seats.exclude(match__status=Status.CANCELLED).order_by("-id")


def played_on(player: Player) -> QuerySet[Seat]:
    """The player chose where these began, so they are no part of the record either."""
    seats = player.seats.filter(match__start__isnull=False)
    return seats.exclude(match__status=Status.CANCELLED).order_by("-id")


def in_progress(player: Player) -> QuerySet[Seat]:
    return player.seats.filter(match__status__in=UNFINISHED).order_by("-match__acted_at")


def encounters(seats: QuerySet[Seat]) -> list[Encounter]:
    mine = seats.select_related("match").prefetch_related("match__seats__player")
    return [Encounter(seat.match, seat, seat.match.seats.all()[1 - seat.number]) for seat in mine]


def record(player: Player) -> dict[str, int]:
    """Matches won and lost, as `people_won`, `ai_lost` and so on."""
    return finished(player).aggregate(**_RECORD)


def record_and_count(player: Player, kind: str, result: str) -> tuple[dict[str, int], int]:
    """The record, and how many seats `finished` gives, from one pass over a long history."""
    chosen = Count("pk", filter=KINDS.get(kind, Q()) & RESULTS.get(result, Q()))
    counts = finished(player).aggregate(chosen=chosen, **_RECORD)
    return counts, counts.pop("chosen")


def record_between(player: Player, other: Player) -> dict[str, int]:
    """How many of their matches the player has `won` and `lost`."""
    counts = {result: Count("pk", filter=wanted) for result, wanted in RESULTS.items()}
    return finished(player).filter(match__seats__player=other).aggregate(**counts)


def rating_history(player: Player) -> list[tuple[datetime, float]]:
    """The rating before the first of the latest rated matches, and after each."""
    # For a join, PostgreSQL would read every match of the site.
    ended = Match.objects.filter(pk=OuterRef("match")).values("finished_at")
    rated = player.seats.exclude(rating_change=None).annotate(ended=Subquery(ended))
    latest = rated.order_by("-ended").values_list("ended", "rating", "rating_change")
    rows: list[Any] = list(latest[:CHARTED_MATCHES])[::-1]
    start = [(when, before) for when, before, _ in rows[:1]]
    return start + [(when, before + change) for when, before, change in rows]


def chat_of(player: Player) -> QuerySet[ChatMessage]:
    return ChatMessage.objects.filter(match__seats__player=player, match__seats__number=F("seat"))


def matches_in_full(player: Player) -> list[dict[str, Any]]:
    """For the player's own download. It holds no seed: those are public only in the dice record."""
    said = defaultdict(list)
    for message in chat_of(player):
        said[message.match_id].append({"text": message.text, "at": message.created_at})
    seats = player.seats.select_related("match").order_by("id")
    opponents = _names(Seat.objects.filter(match__seats__player=player).exclude(player=player))
    return [
        {
            "id": seat.match_id,
            "status": seat.match.status,
            **seat.match.terms._asdict(),
            "start": seat.match.start,
            "seat": seat.number,
            "opponent": opponents[seat.match_id],
            "score": seat.match.state.score,
            "winner": seat.match.winner,
            "rating": seat.rating,
            "rating_change": seat.rating_change,
            "created_at": seat.match.created_at,
            "finished_at": seat.match.finished_at,
            "chat": said[seat.match_id],
        }
        for seat in seats
    ]


def _names(seats: Iterable[Seat]) -> dict[str, str]:
    return {seat.match_id: str(seat) for seat in seats}
