"""A sealed match is replayed, exported and reviewed as if its rolls had never waited."""

import pytest
from django.utils import timezone

from accounts.guests import create_guest
from games.engine.results import VERSION
from games.models import Blunder, GameReview, Status, Terms
from games.rules.events import Kind
from games.selectors import replay, review
from games.selectors.records import events
from games.services import grading, records
from games.services.matches import create_match
from tests.play import act
from tests.sealed import Devices

pytestmark = pytest.mark.django_db


def grade_all():
    while grading.grade_next():
        pass


def short_sealed_match():
    devices = Devices(length=25)
    for _ in zip(range(12), devices.decisions(), strict=False):
        pass
    return act(devices.match, "resign_match", 0)


def test_the_replay_the_file_and_the_review_skip_the_waiting(client):
    sealed = short_sealed_match()
    plain = create_match(Terms(25), [seat.player for seat in sealed.seats.all()])
    records.append(
        plain, [e for e in events(sealed) if e.kind is not Kind.ROLL_DUE], timezone.now()
    )
    plain.save()
    assert (plain.status, plain.seq < sealed.seq) == (Status.FINISHED, True)
    grade_all()

    def as_seen(match):
        moments = review.moments(match, review.grades(match))
        text = client.get(f"/m/{match.id}/match.mat").text
        return {
            "replay": [each | {"seq": 0, "rollSeq": 0} for each in replay.moments(match)],
            "file": text[text.index("25 point match") :],
            "marks": [moment[1:] for moment in moments],
            "grades": [review.graded_at(match, moment.seq) for moment in moments],
            "totals": list(GameReview.objects.filter(game__match=match).values_list("totals")),
            "blunders": Blunder.objects.filter(seat__match=match).count(),
        }

    seen = as_seen(sealed)
    assert seen == as_seen(plain)
    assert any("cube" in each.grade for entry in seen["grades"] for each in entry)


def test_a_match_that_ends_before_its_first_roll_has_all_its_pages(client):
    match = act(Devices([create_guest(), 1]).match, "resign_match", 0)
    grade_all()
    assert review.progress(match).complete
    for page in ("", "replay/", "verify/", "dice.json", "match.mat"):
        assert client.get(f"/m/{match.id}/{page}").status_code == 200


def test_grades_of_another_format_are_not_read_and_can_be_made_again():
    match = short_sealed_match()
    grade_all()
    grades, blunders = review.grades(match), Blunder.objects.count()
    GameReview.objects.update(format=VERSION + 1, grades=["of another shape"])
    assert (review.grades(match), review.progress(match).graded) == ({}, 0)

    match.games.update(review_due_at=timezone.now())
    grade_all()
    assert (review.grades(match), Blunder.objects.count()) == (grades, blunders)
