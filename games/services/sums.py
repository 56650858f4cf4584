"""Adding up each seat's grades, once a match is over and wholly graded.

`GameReview.summed` says what is still owed. Reviews that were stored before there were sums start
out owing too, so one piece of code serves a new match and an upgraded site. It needs no engine.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from django.db import transaction

from games.engine.results import CubeGrade, PlayGrade
from games.facts.topics import Topic, cube_topic, play_topic
from games.models import Blunder, GameReview, Match, MoveRecord, Seat, SeatSums
from games.rules.codec import load_position
from games.selectors.grading import owing_sums

_SHIFT_SECONDS = 5
"""Short, because a match that has just ended may be waiting for the same worker."""
_PAUSE_SECONDS = 0.02
"""In the embedded site, the moves share this thread's interpreter and database."""


class _Decision(NamedTuple):
    seq: int
    topic: Topic
    verdict: PlayGrade | CubeGrade


def catch_up() -> None:
    """Add up some of the matches that are owed it, the latest first."""
    end = time.monotonic() + _SHIFT_SECONDS
    while time.monotonic() < end and (review := owing_sums().order_by("-pk").only("pk").first()):
        add_up(review.game.match_id)
        time.sleep(_PAUSE_SECONDS)


def add_up_if_owed(match_id: str) -> None:
    if owing_sums().filter(game__match=match_id).exists():
        add_up(match_id)


def add_up(match_id: str) -> None:
    """Replace a match's sums, and give each of its blunders a topic. It can be repeated."""
    reviews = GameReview.objects.filter(game__match=match_id)
    decisions = list(_decisions(match_id))
    topics = {decision.seq: decision.topic for decision in decisions}
    with transaction.atomic():
        # An import may have been deleted meanwhile.
        if not Match.objects.select_for_update(no_key=True).filter(pk=match_id).exists():
            return
        SeatSums.objects.filter(seat__match=match_id).delete()
        seats = Seat.objects.filter(match=match_id)
        SeatSums.objects.bulk_create(_sums(seat, decisions) for seat in seats)
        blunders = list(Blunder.objects.filter(seat__match=match_id))
        for blunder in blunders:
            blunder.topic = topics.get(blunder.seq, "")
        Blunder.objects.bulk_update(blunders, ["topic"], batch_size=200)
        reviews.update(summed=True)


def _decisions(match_id: str) -> Iterator[_Decision]:
    records = MoveRecord.objects.filter(match=match_id)
    positions = dict(records.values_list("seq", "data__state__position"))
    reviews = GameReview.objects.filter(game__match=match_id)
    for first, grades in reviews.values_list("game__first_seq", "grades"):
        for seq, grade in enumerate(grades, first):
            if cube := grade.get("cube"):
                yield _Decision(seq, cube_topic(cube["best"]), cube)
            if (play := grade.get("play")) and seq - 1 in positions:
                before = load_position(positions[seq - 1]).seen_by(play["seat"])
                yield _Decision(seq, play_topic(before), play)


def _sums(seat: Seat, decisions: list[_Decision]) -> SeatSums:
    by_topic = defaultdict(list)
    for _, topic, verdict in decisions:
        if verdict["seat"] == seat.number and verdict["counted"]:
            by_topic[topic].append(verdict)
    sums = SeatSums(seat=seat)
    for topic, verdicts in by_topic.items():
        lost = fsum(verdict["loss"] for verdict in verdicts)
        setattr(sums, f"{topic}_decisions", len(verdicts))
        setattr(sums, f"{topic}_mistakes", sum(bool(verdict["mark"]) for verdict in verdicts))
        setattr(sums, f"{topic}_lost", lost)
        sums.decisions += len(verdicts)
        sums.lost += lost
    return sums
