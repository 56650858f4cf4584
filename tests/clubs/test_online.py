"""Online pairings: their matches, the waiting time, and results that arrive by themselves."""

import threading
from datetime import timedelta

import pytest
from django.db import connection

from accounts.guests import create_guest
from clubs.models import Pairing, State
from clubs.services import desk, entries, schedule, scores, tournaments
from games.models import Game, GameReview, Match, Status
from games.refusals import RefusedError
from games.rules.errors import RuleError
from games.services import chat, matches, rematch, seeding, timers
from games.services.lobby import conduct
from tests.clubs.night import Night, account, browser_of, notices_of, refused
from tests.play import act, exchange_seeds, play_on


def online(players=2, **settings):
    return Night(players, **({"venue": "online"} | settings))


def resign(pairing, seat=1):
    match = Match.objects.get(pk=pairing.match_id)
    return act(match if match.seq else exchange_seeds(match), "resign_match", seat=seat)


def test_the_match_is_made_and_its_result_arrives_once(time):
    night = online(4, length=5, rated=True)
    pairing = night.open[0]
    match = pairing.match
    assert (match.length, match.rated, match.purpose) == (5, True, "tournament")
    assert [seat.player for seat in match.seats.all()] == [each.player for each in pairing.sides]
    assert pairing.a.player.notices.get().url == match.get_absolute_url()
    resign(pairing)
    assert schedule.owed() == {night.id}
    night.attend()
    revision = night.row.revision
    night.attend()
    pairing.refresh_from_db()
    assert (pairing.how, pairing.winner, pairing.score) == ("online", 0, (5, 0))
    assert (pairing.revision, pairing.due_at, night.row.revision) == (1, None, revision)
    assert browser_of().get(f"/m/{match.id}/tournament/").url == night.url


def test_a_lost_task_is_made_up_for(time):
    night = online()
    resign(night.open[0])
    assert schedule.owed() == {night.id}
    assert schedule.owed() == set()
    time.passes(seconds=6)
    night.sweep()
    assert night.row.state == State.FINISHED


def test_the_score_of_a_match_in_play_is_followed(time):
    night = online(length=25, time_control="")
    match = exchange_seeds(night.open[0].match)
    while not any(match.state.score):
        play_on(match, 20)
    time.passes(seconds=3)
    night.sweep()
    assert night.open[0].score == match.state.score
    time.passes(seconds=3)
    assert schedule.owed() == set()


def test_neither_player_can_cancel_or_ask_for_a_rematch(time):
    night = online()
    [pairing] = night.open
    with pytest.raises(RuleError):
        matches.cancel(pairing.match_id)
    with refused("is_online"):
        scores.report(pairing.a.player, night.id, pairing.pk, (3, 0))
    resign(pairing)
    with pytest.raises(RuleError):
        rematch.request_rematch(pairing.match_id, 0)


def test_a_block_closes_the_chat_and_leaves_the_match(time):
    night = online()
    conduct.block(*night.players)
    match = night.open[0].match
    assert match.status == Status.WAITING
    with pytest.raises(RefusedError):
        chat.say(match.id, 0, "Hello")


def test_whoever_has_not_come_forfeits_to_one_who_has(time):
    night = online()
    [pairing] = night.open
    seeding.mark_ready(pairing.match_id, 1)
    time.passes(minutes=9)
    night.sweep()
    assert night.open
    time.passes(minutes=1)
    night.sweep()
    match = pairing.match
    pairing.refresh_from_db()
    match.refresh_from_db()
    assert (pairing.how, pairing.winner, match.status) == ("forfeit", 1, Status.CANCELLED)
    assert browser_of().get(f"/m/{match.id}/tournament/").url == night.url


def test_an_outage_or_a_pause_is_not_counted_as_waiting(time):
    night = online()
    seeding.mark_ready(night.open[0].match_id, 1)
    time.passes_unserved(minutes=30)
    night.sweep()
    tournaments.pause(night.director, night.id)
    time.passes(minutes=30)
    night.sweep()
    tournaments.resume(night.director, night.id)
    time.passes(minutes=9)
    night.sweep()
    assert night.open


def test_if_neither_came_the_director_decides(time):
    night = online()
    time.passes(minutes=10)
    night.sweep()
    [pairing] = night.open
    assert pairing.stalled
    assert notices_of(night.director) == ["Night: something needs a director's decision."]
    night.rule(pairing, desk.Forfeit(None))
    assert night.row.state == State.FINISHED


def test_by_days_the_wait_is_for_the_first_visit(time):
    night = online(time_control="daily")
    [pairing] = night.open
    seeding.commit(pairing.match_id, 0, "a" * 64)
    time.passes(days=1)
    night.sweep()
    assert night.open
    time.passes(days=1)
    night.sweep()
    assert night.overview.table[0].person.number == pairing.a.number


def test_a_guest_is_known_at_the_board_by_the_name_that_they_entered_under(time):
    night, guest = Night(1, venue="online", start=False), create_guest()
    entries.join(guest, night.id, "Unai")
    tournaments.start(night.director, night.id)
    night.attend()
    expected = {"Player 1", f"Unai ({guest.shown_name})"}
    first = night.open[0].match
    assert {seat.name for seat in first.seats.all()} == expected
    matches.call_off(first, replace=True)
    assert {seat.name for seat in first.successor.seats.all()} == expected


def test_a_replaced_match_is_followed(time):
    night = online()
    first = night.open[0].match_id
    for seat in (0, 1):
        seeding.mark_ready(first, seat)
    time.passes(seconds=61)
    timers.sweep()
    successor = Match.objects.get(pk=first).successor
    assert browser_of().get(f"/m/{successor.id}/tournament/").url == night.url
    # It is over before the tournament has heard of it.
    act(exchange_seeds(successor), "resign_match", seat=0)
    night.sweep()
    [card] = night.overview.cards
    assert (card.match_id, card.sides[1].won) == (successor.id, True)


@pytest.mark.parametrize("has_begun", [False, True])
def test_a_match_that_the_operator_ends_is_played_again(time, has_begun):
    night = online()
    first = night.open[0].match
    matches.stop(exchange_seeds(first).id if has_begun else first.id)
    night.sweep()
    [pairing] = night.open
    assert (pairing.match != first, night.deeds[0]) == (True, "match_stopped")
    resign(pairing)
    night.sweep()
    assert night.row.state == State.FINISHED


def test_a_directors_result_leaves_a_match_in_play_alone(time):
    night = online(4)
    pairing = night.open[0]
    match = exchange_seeds(pairing.match)
    night.rule(pairing, desk.Forfeit(1))
    stored = Match.objects.get(pk=match.pk)
    assert (stored.status, stored.seq) == (Status.PLAYING, match.seq)
    resign(pairing, seat=1)
    night.attend()
    pairing.refresh_from_db()
    assert (pairing.how, pairing.winner) == ("forfeit", 1)


def test_a_match_that_has_just_begun_is_not_drawn_again(time):
    night = online(4, format="knockout")
    semi = night.open[0]
    for pairing in night.open:
        resign(pairing)
    night.attend()
    exchange_seeds(night.open[0].match)
    with refused("under_way"):
        night.rule(semi, (0, 3))


def test_it_takes_both_players_to_switch_until_it_starts(time):
    night = online()
    [pairing] = night.open
    a, b = night.players
    scores.ask_to_move(a, night.id, pairing.pk, to_online=False)
    assert night.open[0].online
    scores.ask_to_move(b, night.id, pairing.pk, to_online=False)
    assert (night.open[0].table, pairing.match.status) == (1, Status.CANCELLED)
    desk.move(night.director, night.id, pairing.pk, to_online=True)
    night.sweep()
    exchange_seeds(night.open[0].match)
    with refused("already_started"):
        desk.move(night.director, night.id, pairing.pk, to_online=False)


def test_in_a_mixed_event_only_a_remote_player_is_paired_online(time):
    deadline = time.now + timedelta(days=9)
    settings = {"format": "round_robin", "league": True, "deadline": deadline, "venue": "mixed"}
    night = Night(2, ["Amaia"], **settings)
    far = account("Far")
    entries.join(far, night.id, remote=True)
    night.attend()
    remote = [each for each in night.open if each.online]
    assert [{side.name for side in each.sides} - {"Far"} for each in remote] == [
        {"Player 1"},
        {"Player 2"},
    ]
    assert not Match.objects.exists()
    for _ in range(2):
        scores.begin(far, night.id, remote[0].pk)
    assert Match.objects.count() == 1


def test_the_final_standings_gain_each_players_pr(time):
    night = online()
    [pairing] = night.open
    resign(pairing)
    night.sweep()
    assert not night.overview.has_prs
    totals = [{"decisions": 50, "equity_lost": 0.5}, {"decisions": 3, "equity_lost": 0}]
    GameReview.objects.create(game=Game.objects.get(), totals=totals)
    Game.objects.update(review_due_at=None)
    time.passes(seconds=10)
    night.sweep()
    assert [row.pr for row in night.overview.table] == [5.0, None]
    assert night.row.due_at is None


@pytest.mark.django_db(transaction=True)
def test_two_matches_ending_together_draw_the_next_round_once():
    night = online(4, time_control="")
    playing = [exchange_seeds(each.match) for each in night.open]
    together, errors = threading.Barrier(2), []

    def finish(match):
        try:
            together.wait()
            act(match, "resign_match", seat=1)
            together.wait()
            night.attend()
        except Exception as error:
            errors.append(error)
        finally:
            connection.close()

    threads = [threading.Thread(target=finish, args=[match]) for match in playing]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert errors == []
    assert list(Pairing.objects.values_list("round", flat=True)) == [1, 1, 2, 2]
    assert Match.objects.count() == 4


def test_live_matches_can_have_sealed_dice(time):
    assert [online(sealed=each).open[0].match.sealed for each in (True, False)] == [True, False]
    with refused("invalid"):
        online(sealed=True, time_control="daily")
