"""Matches by days, whose players are never present together."""

import random
from datetime import timedelta

import pytest

from accounts.guests import create_guest
from games.fairness.dice import new_seed, seat_commitment
from games.fairness.verify import verify_record
from games.models import Match, Status, Terms
from games.refusals import RefusedError
from games.rules.errors import RuleError
from games.rules.plays import legal_plays
from games.rules.state import MatchEnding, Phase
from games.selectors import days, messages, profiles
from games.selectors.dice import dice_record
from games.services import holidays, matches, play, players, rematch, seeding, seeds, timers
from games.services.endings import match_ended
from games.services.matches import create_match
from notices.models import Notice
from tests.play import act, random_action, start_match

DAY = timedelta(days=1)


@pytest.fixture
def match(time, rivals):
    return start_match(rivals, 5, time_control="daily")


@pytest.fixture
def wait(time):
    def passes(match, **span):
        time.passes(**span)
        timers.sweep()
        match.refresh_from_db()

    return passes


def told(match):
    """What stands about a match, as `(seat, kind)`."""
    seats = dict(match.seats.values_list("player", "number"))
    standing = Notice.objects.filter(url=match.get_absolute_url())
    return {(seats[notice.player_id], notice.kind) for notice in standing}


def visit(match, seat, seed):
    """What a page does on arrival: whichever steps of the exchange are open to it."""
    seeding.commit(match.id, seat, seat_commitment(match.id, seat, seed))
    if not match.seats.filter(commitment="").exists():
        seeding.release(match.id, seat, seed)
    match.refresh_from_db()


def move(match):
    """Until it is the other player's turn."""
    seat = match.state.awaited
    while match.state.awaited == seat:
        act(
            match,
            "roll"
            if match.state.phase is Phase.ROLL
            else random_action(match.state, random.Random(1)),
        )


@pytest.mark.parametrize("first", [0, 1])
def test_the_first_roll_comes_by_each_players_second_visit(wait, rivals, first):
    match, secrets = create_match(Terms(3, time_control="weekly"), rivals), [new_seed(), new_seed()]
    assert told(match) == {(0, "match_ready"), (1, "match_ready")}
    for seat, called in ((first, 1 - first), (1 - first, first)):
        visit(match, seat, secrets[seat])
        wait(match, days=29)
        assert (match.status, told(match)) == (Status.SEEDING, {(called, "match_ready")})
        assert messages.snapshot(match.id, called)["fairness"]["seats"][seat]["seed"] is None
    visit(match, first, secrets[first])
    assert (match.status, told(match)) == (Status.PLAYING, {(match.state.awaited, "your_turn")})
    assert (match.clock.full_delay, match.clock.reserve) == (7 * 86_400_000, (14 * 86_400_000,) * 2)


def test_an_exchange_that_nobody_finishes_is_called_off_for_good(wait, rivals):
    match = create_match(Terms(3, time_control="daily"), rivals)
    wait(match, days=30)
    assert (match.status, match.successor) == (Status.CANCELLED, None)
    assert told(match) == {(0, "match_over"), (1, "match_over")}


def test_a_player_whose_seed_is_on_another_device_starts_again(time, rivals):
    match = create_match(Terms(3, time_control="daily", rated=True), rivals)
    with pytest.raises(RuleError):
        seeding.restart(match.id, 0)
    for seat in (0, 1):
        visit(match, seat, new_seed())
    with pytest.raises(RuleError):
        seeding.restart(match.id, 1)
    for _ in range(2):
        seeding.restart(match.id, 0)
    fresh = Match.objects.get(predecessor=match)
    assert (Match.objects.count(), fresh.terms, told(match)) == (2, match.terms, set())
    assert told(fresh) == {(0, "match_ready"), (1, "match_ready")}


def test_nobody_is_called_for_a_forced_play_or_a_new_game(match):
    rng = random.Random(3)
    while not match.is_over:
        state = match.state
        assert state.phase is not Phase.GAME_OVER
        assert told(match) == {(state.awaited, "your_turn")}
        if state.phase is Phase.MOVE:
            assert len(legal_plays(state.position.seen_by(state.turn), state.dice)) > 1
        act(match, "take" if state.phase is Phase.DOUBLED else random_action(state, rng))
    forced = match.records.filter(kind="play", action_id="", data__steps__0__isnull=False)
    assert forced.exists()
    assert told(match) == {(0, "match_over"), (1, "match_over")}
    seeds.reveal(match.id)
    assert verify_record(dice_record(Match.objects.get()))


def test_nothing_is_rolled_for_a_player_who_could_double(match):
    move(match)
    shown = messages.snapshot(match.id, match.state.awaited)
    assert (shown["state"]["phase"], shown["state"]["dice"]) == ("roll", None)
    assert shown["last_acted"][1 - match.state.awaited] == match.seq


def test_a_warning_comes_a_day_before_the_flag_and_no_claim_before_that(match, wait):
    slow = match.state.awaited
    wait(match, days=4, hours=23)
    assert told(match) == {(slow, "your_turn")}
    assert messages.heartbeats([match.id])[match.id]["claimable"] is None
    with pytest.raises(RefusedError):
        play.claim_win(match.id, 1 - slow, "claim")
    wait(match, hours=1)
    assert told(match) == {(slow, "your_turn"), (slow, "time_low")}
    wait(match, days=1)
    assert match.state.result == (1 - slow, MatchEnding.TIMEOUT)
    assert told(match) == {(0, "match_over"), (1, "match_over")}


def test_a_move_withdraws_the_warning_and_the_reserve_stays_spent(match, wait):
    slow = match.state.awaited
    wait(match, days=5, hours=12)
    move(match)
    assert (told(match), match.clock.reserve[slow]) == ({(1 - slow, "your_turn")}, 12 * 3_600_000)


def test_a_holiday_stops_the_clock_where_the_opponent_sees_it(time, match, wait):
    slow = match.seats.get(number=match.state.awaited)
    wait(match, days=5, hours=12)
    for _ in range(2):
        holidays.begin(slow.player, 10)
    wait(match, seconds=0)
    back_at = time.now + 10 * DAY
    assert (told(match), match.due_at) == ({(slow.number, "your_turn")}, back_at)
    seats = messages.snapshot(match.id, 1 - slow.number)["seats"]
    assert seats[slow.number]["holiday_until"] == back_at.isoformat()
    wait(match, days=10, hours=11)
    assert (slow.number, "time_low") in told(match)
    assert days.time_left(match, time.now) == timedelta(hours=1)
    wait(match, hours=1)
    assert match.status == Status.FINISHED


def test_a_holiday_does_nothing_for_a_live_clock_or_for_the_opponent(rivals, match, wait):
    live = start_match(rivals, 1, time_control="fast")
    holidays.begin(rivals[live.state.awaited], 5)
    wait(live, minutes=1)
    for player in rivals:
        holidays.end(player)
    holidays.begin(rivals[1 - match.state.awaited], 10)
    wait(match, days=6)
    assert live.status == match.status == Status.FINISHED


def test_there_are_21_days_in_any_year_and_unused_ones_come_back(time, rivals, match, wait):
    player = rivals[match.state.awaited]
    holidays.begin(player, 15)
    wait(match, days=2, hours=1)
    holidays.end(player)
    assert days.holiday_days_left(player, time.now) == 18
    wait(match, days=1)
    assert days.time_left(match, time.now) == 5 * DAY
    holidays.begin(player, 30)
    wait(match, days=19)
    holidays.begin(player, 1)
    assert (days.holiday_days_left(player, time.now), player.holidays.count()) == (0, 2)
    time.passes(days=365)
    assert days.holiday_days_left(player, time.now) == 21


@pytest.mark.parametrize(("used", "passed_on"), [(0, 10), (18, 3), (21, 0)])
def test_a_guests_holiday_does_not_renew_an_accounts_allowance(time, rivals, used, passed_on):
    account, guest = rivals[0], create_guest()
    holidays.begin(account, used)
    time.passes(days=30)
    holidays.begin(guest, 10)
    players.merge(guest, account)
    ends = days.holiday_ends([account.pk], time.now).get(account.pk, time.now)
    assert ends - time.now == passed_on * DAY


def test_the_next_match_is_the_most_urgent_that_awaits_the_player(time, rivals):
    ada, made = rivals[0], {}
    for pace in ("weekly", "daily", "three_days"):
        made[pace] = start_match(rivals, time_control=pace)
        if made[pace].state.awaited:
            move(made[pace])
    unopened = create_match(Terms(3, time_control="daily"), rivals)
    listed = days.by_urgency(profiles.encounters(profiles.in_progress(ada)))
    order = [made["daily"], made["three_days"], made["weekly"], unopened]
    assert [each.match for each in listed] == order
    assert days.next_match(ada, after=made["daily"].id) == made["three_days"]
    move(made["daily"])
    assert (days.next_match(ada), days.next_match(rivals[1])) == (order[1], order[0])


def test_a_rematch_offer_is_a_notice_and_respects_the_limit(rivals, match, monkeypatch):
    act(match, "resign_match")
    rematch.request_rematch(match.id, 0)
    assert (1, "rematch") in told(match)
    rematch.withdraw_rematch(match.id, 0)
    assert (1, "rematch") not in told(match)
    monkeypatch.setattr(days, "MOST_AT_ONCE", 0)
    with pytest.raises(RefusedError):
        rematch.request_rematch(match.id, 0)


def test_every_ending_and_replacement_sends_one_signal(time, rivals):
    heard = []

    def hear(match, **details):
        heard.append((match.id, match.status, bool(match.successor_id)))

    match_ended.connect(hear)
    resigned, stopped = act(start_match(rivals), "resign_match"), start_match(rivals)
    cancelled, replaced = (create_match(Terms(3), rivals) for _ in range(2))
    for _ in range(2):
        matches.stop(stopped.id)
        matches.cancel(cancelled.id)
    for seat in (0, 1):
        seeding.mark_ready(replaced.id, seat)
    time.passes(minutes=2)
    timers.sweep()
    match_ended.disconnect(hear)
    assert heard == [
        (resigned.id, "finished", False),
        (stopped.id, "finished", False),
        (cancelled.id, "cancelled", False),
        (replaced.id, "cancelled", True),
    ]
