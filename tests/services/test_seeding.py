import pytest

from accounts.guests import create_guest
from games.fairness.dice import new_seed, seat_commitment
from games.models import Match, Status, Terms
from games.refusals import Reason, RefusedError
from games.rules.errors import RuleError
from games.selectors.dice import dice_record
from games.services import matches, seeding, timers
from games.services.rematch import request_rematch
from tests.play import act, exchange_seeds, start_match

pytestmark = pytest.mark.django_db


@pytest.fixture
def match(rivals):
    return matches.create_match(Terms(5), rivals)


@pytest.fixture
def seeding_match(match):
    for seat in (0, 1):
        seeding.mark_ready(match.id, seat)
    return match


def status(match):
    match.refresh_from_db()
    return match.status


def commit(match, seat):
    seed = new_seed()
    seeding.commit(match.id, seat, seat_commitment(match.id, seat, seed))
    return seed


def test_a_match_waits_for_an_inviter_who_is_away(time, match):
    seeding.mark_ready(match.id, 0)
    time.passes(hours=3)
    seeding.mark_ready(match.id, 1)
    timers.sweep()
    assert status(match) == Status.WAITING
    seeding.mark_ready(match.id, 0)
    assert status(match) == Status.SEEDING


def test_a_seats_first_commitment_stands(seeding_match):
    seed = commit(seeding_match, 0)
    seeding.commit(seeding_match.id, 0, seat_commitment(seeding_match.id, 0, seed))
    with pytest.raises(RefusedError) as refusal:
        commit(seeding_match, 0)
    assert refusal.value.reason is Reason.ALREADY_COMMITTED


def test_no_seed_is_taken_before_all_three_commitments_are_published(seeding_match):
    seed = commit(seeding_match, 0)
    with pytest.raises(RuleError):
        seeding.release(seeding_match.id, 0, seed)


def test_a_seed_must_give_its_commitment(seeding_match):
    seeds = [commit(seeding_match, seat) for seat in (0, 1)]
    with pytest.raises(RefusedError) as refusal:
        seeding.release(seeding_match.id, 0, seeds[1])
    assert refusal.value.reason is Reason.WRONG_SEED


def test_the_ai_commits_like_anyone_and_its_seed_is_hidden_until_play():
    match = matches.create_match(Terms(5), [create_guest(), 3])
    before = dice_record(match)["seats"][1]
    assert before["seed"] is None
    seed = dice_record(exchange_seeds(match))["seats"][1]["seed"]
    assert before["commitment"] == seat_commitment(match.id, 1, seed)


def test_an_unfinished_exchange_is_cancelled_and_replaced(
    time, seeding_match, queued, django_capture_on_commit_callbacks
):
    match = seeding_match
    seed, _ = (commit(match, seat) for seat in (0, 1))
    seeding.release(match.id, 0, seed)
    time.passes(seconds=59)
    timers.sweep()
    assert status(match) == Status.SEEDING
    time.passes(seconds=1)
    with django_capture_on_commit_callbacks(execute=True):
        timers.sweep()
    assert status(match) == Status.CANCELLED
    assert queued == [("timers.reveal_seed", match.id)]
    assert [seat["seed"] for seat in dice_record(match)["seats"]] == [seed, None]
    assert match.successor.status == Status.WAITING
    assert match.successor.server_commitment != match.server_commitment
    assert not match.successor.seats.exclude(commitment="").exists()


def test_a_match_is_never_voided_after_its_first_roll():
    match = start_match()
    with pytest.raises(RuleError):
        matches.cancel(match.id)
    matches.stop(match.id)
    assert (status(match), match.winner) == (Status.FINISHED, None)


def test_a_rematch_needs_both_people_and_keeps_the_terms(rivals):
    match = act(start_match(rivals, length=7, time_control="fast", rated=True), "resign_match")
    request_rematch(match.id, 0)
    assert Match.objects.count() == 1
    for seat in (1, 0, 1):
        request_rematch(match.id, seat)
    assert Match.objects.exclude(pk=match.id).get().terms == match.terms


@pytest.mark.parametrize(
    ("terms", "occupants", "message"),
    [
        (Terms(4), "ab", "odd length"),
        (Terms(27), "ab", "odd length"),
        (Terms(5), "aa", "two different"),
        (Terms(5), "a6", "level"),
        (Terms(5, cube=False), "ab", "without the cube"),
        (Terms(5, coached=True), "ab", "coached"),
        (Terms(5, rated=True), "ab", "rated"),
        (Terms(5, rated=True, time_control="fast"), "ag", "rated"),
        (Terms(5, time_control="fast"), "a3", "no clock"),
    ],
)
def test_impossible_terms_make_no_match(rivals, terms, occupants, message):
    who = {"a": rivals[0], "b": rivals[1], "g": create_guest(), "3": 3, "6": 6}
    with pytest.raises(ValueError, match=message):
        matches.create_match(terms, [who[letter] for letter in occupants])
