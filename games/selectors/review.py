"""Reading reviews. Only a finished match has one that may be seen."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple, cast

from django.db.models import F, Q, QuerySet, Sum

from accounts.models import Player
from games.engine.results import VERSION, CubeGrade, EventGrade, Mark, PlayGrade
from games.engine.summary import performance
from games.models import UNFINISHED, Blunder, GameReview, Match, Status
from games.rules.events import Kind
from games.rules.state import MatchState

from . import profiles

FEWEST_DECISIONS = 20
"""A PR over fewer says nothing of the player."""

CHARTED_MATCHES = 50
WORST_FIRST: tuple[Mark, ...] = ("blunder", "error")


class Progress(NamedTuple):
    graded: int
    total: int

    @property
    def complete(self) -> bool:
        return self.graded == self.total


class Moment(NamedTuple):
    """An entry of the replay, with the worst verdict on it or on the roll before it."""

    seq: int
    seat: int | None
    ends_game: bool
    chance: float | None
    mark: Mark | None


class Graded(NamedTuple):
    before: MatchState
    grade: EventGrade


class Mistake(NamedTuple):
    seq: int
    before: MatchState
    verdict: PlayGrade | CubeGrade

    @property
    def steps(self) -> list[list[int]]:
        """Of the play that was made; none for a cube decision."""
        if "plays" not in self.verdict:
            return []
        play = cast(PlayGrade, self.verdict)
        return play["plays"][play["played"]]["steps"]


def visible_reviews() -> QuerySet[GameReview]:
    """Grades of another format are not read: they count as missing, and can be made again."""
    return GameReview.objects.filter(format=VERSION).exclude(game__match__status__in=UNFINISHED)


def visible_blunders() -> QuerySet[Blunder]:
    # Written as a filter, this has SQLite start from every finished match.
    return Blunder.objects.exclude(seat__match__status__in=UNFINISHED)


def state_before(match: Match, seq: int) -> MatchState:
    """As its player saw it when deciding: a roll had not come due yet."""
    if seq == 1:
        return MatchState(match.length, match.state.cube_in_play)
    return replace(match.records.get(seq=seq - 1).event.state, roll_due=False)


def verdict_in(grade: EventGrade) -> PlayGrade | CubeGrade | None:
    return grade.get("play") or grade.get("cube")


def progress(match: Match) -> Progress:
    counts = match.games.aggregate(
        graded=Sum("review__graded", filter=Q(review__format=VERSION), default=0),
        total=Sum(F("last_seq") - F("first_seq") + 1, default=0),
    )
    return Progress(**counts)


def count_rough(match: Match) -> int:
    """How many of the grades still lack the full depth that they need."""
    return int(match.games.aggregate(rough=Sum("review__rough", default=0))["rough"])


def is_failing(match: Match) -> bool:
    return GameReview.objects.filter(game__match=match, failures__gt=0).exists()


def grades(match: Match) -> dict[int, EventGrade]:
    """Whatever is graded so far, by sequence number."""
    return _by_seq(visible_reviews().filter(game__match=match))


def _by_seq(reviews: QuerySet[GameReview]) -> dict[int, EventGrade]:
    return {
        seq: grade
        for first, stored in reviews.values_list("game__first_seq", "grades")
        for seq, grade in enumerate(stored, first)
    }


def moments(match: Match, graded: Mapping[int, EventGrade]) -> list[Moment]:
    records = match.records.values_list("seq", "kind")
    kinds = dict(records.exclude(kind__in=(Kind.GAME_START, Kind.ROLL_DUE, Kind.MATCH_END)))
    found = []
    for seq, kind in kinds.items():
        if seq not in graded or _is_played_roll(kinds, seq):
            continue
        shown = [graded[each] for each in _span(kinds, seq) if "rough" not in graded[each]]
        marks = {verdict["mark"] for grade in shown if (verdict := verdict_in(grade))}
        worst = next((mark for mark in WORST_FIRST if mark in marks), None)
        grade = graded[seq]
        found.append(
            Moment(seq, grade["seat"], kind == Kind.GAME_END, grade["match_chance"], worst)
        )
    return found


def costliest(match: Match, graded: Mapping[int, EventGrade], seat: int | None) -> Mistake | None:
    """A seat's error or blunder that lost the most equity; with no seat, either player's."""
    verdicts = {seq: verdict_in(grade) for seq, grade in graded.items() if "rough" not in grade}
    marked = {
        seq: verdict
        for seq, verdict in verdicts.items()
        if verdict and verdict["mark"] and seat in (None, verdict["seat"])
    }
    if not marked:
        return None
    seq = max(marked, key=lambda each: marked[each]["loss"])
    return Mistake(seq, state_before(match, seq), marked[seq])


def graded_at(match: Match, seq: int) -> list[Graded]:
    """One entry of the replay: the roll before it, if there is one, and itself."""
    reviews = visible_reviews().filter(game__match=match, game__first_seq__lte=seq)
    reviews = reviews.filter(game__last_seq__gte=seq)
    first, graded = reviews.values_list("game__first_seq", "graded").first() or (0, 0)
    if seq >= first + graded:
        return []
    kinds = dict(match.records.filter(seq__in=(seq - 1, seq)).values_list("seq", "kind"))
    span = _span(kinds, seq)
    # The database picks them out, since a long game has megabytes of grades.
    picked = reviews.values_list(*(f"grades__{each - first}" for each in span)).first() or ()
    return [
        Graded(state_before(match, each), grade) for each, grade in zip(span, picked, strict=False)
    ]


def graded_in(match: Match, seqs: range) -> dict[int, list[Graded]]:
    """What `graded_at` gives, for every entry of the replay in this range that is graded."""
    reviews = visible_reviews().filter(
        game__match=match, game__first_seq__lt=seqs.stop, game__last_seq__gte=seqs.start
    )
    graded = _by_seq(reviews)
    # An entry may begin with the roll before the range, and that follows the record before it.
    records = match.records.filter(seq__range=(seqs.start - 2, seqs.stop))
    events = {record.seq: record.event for record in records}
    kinds = {seq: event.kind for seq, event in events.items()}
    return {
        seq: [
            Graded(replace(events[each - 1].state, roll_due=False), graded[each])
            for each in _span(kinds, seq)
        ]
        for seq in seqs
        if seq in graded and kinds[seq] not in (Kind.GAME_START, Kind.ROLL_DUE)
        if not _is_played_roll(kinds, seq)
    }


def _span(kinds: Mapping[int, str], seq: int) -> range:
    """The replay shows a roll together with its play."""
    return range(seq - _is_played_roll(kinds, seq - 1), seq + 1)


def _is_played_roll(kinds: Mapping[int, str], seq: int) -> bool:
    return kinds.get(seq) in (Kind.OPENING, Kind.ROLL) and kinds.get(seq + 1) == Kind.PLAY


def performances(player: Player) -> list[tuple[datetime, float]]:
    """The PR of each recent match that was played without the coach, oldest first."""
    seats = profiles.finished(player).filter(match__coached=False)[:CHARTED_MATCHES]
    recent = seats.values_list("match__finished_at", "sums__lost", "sums__decisions")
    return sorted(
        (finished_at, performance(lost, decisions) or 0.0)
        for finished_at, lost, decisions in recent
        if finished_at and decisions and decisions >= FEWEST_DECISIONS
    )


def live_match_with_person(player: Player) -> Match | None:
    matches = Match.objects.filter(status=Status.PLAYING, seats__player=player)
    return next((match for match in matches if match.regime.closes_analysis), None)
