"""Results from real boards, and the director's desk."""

from datetime import timedelta

import pytest

from accounts.guests import create_guest
from accounts.limits import Limit, RateLimitedError
from clubs.models import State
from clubs.services import desk, entries, scores, tournaments
from tests.clubs.night import Night, account, notices_of, refused


def players_of(pairing):
    return pairing.a.player, pairing.b.player


def test_one_player_reports_and_the_other_confirms():
    night = Night(4)
    pairing = night.open[1]
    a, b = players_of(pairing)
    assert notices_of(a) == [f"Night: go to table 2. Your opponent is {b}."]
    scores.report(a, night.id, pairing.pk, (3, 1))
    assert (night.step_of(a).kind, night.step_of(b).kind) == ("reported", "confirm")
    assert notices_of(a) == []
    assert notices_of(b) == [f"Night: confirm the score. You 1, {a} 3."]
    with refused("stale"):
        scores.confirm(a, night.id, pairing.pk, (3, 1))
    scores.confirm(b, night.id, pairing.pk, (3, 1))
    pairing.refresh_from_db()
    assert (pairing.how, pairing.winner, pairing.score) == ("board", 0, (3, 1))
    assert night.step_of(a).kind == "wait"
    with refused("already_decided"):
        scores.report(b, night.id, pairing.pk, (0, 3))


@pytest.mark.parametrize("score", [(2, 1), (3, 3), (4, 1), (3, -1), (0, 0)])
def test_a_score_must_be_able_to_end_the_match(score):
    night = Night(2)
    [pairing] = night.open
    with refused("bad_score"):
        scores.report(night.players[0], night.id, pairing.pk, score)
    with refused("bad_score"):
        night.rule(pairing, score)


def test_a_second_report_and_a_stale_confirmation_are_refused():
    night = Night(2)
    [pairing] = night.open
    a, b = players_of(pairing)
    scores.report(a, night.id, pairing.pk, (3, 1))
    for player in (a, b):
        with refused("already_reported"):
            scores.report(player, night.id, pairing.pk, (0, 3))
    scores.retract(a, night.id, pairing.pk)
    scores.report(a, night.id, pairing.pk, (3, 0))
    with refused("stale"):
        scores.confirm(b, night.id, pairing.pk, (3, 1))


def test_a_dispute_goes_to_the_director():
    night = Night(2)
    [pairing] = night.open
    a, b = players_of(pairing)
    scores.report(a, night.id, pairing.pk, (3, 1))
    scores.dispute(b, night.id, pairing.pk, (3, 1))
    assert notices_of(night.director) == ["Night: something needs a director's decision."]
    night.rule(pairing, (1, 3))
    assert notices_of(night.director) == []
    assert notices_of(b) == ["Night has finished. Your place: 1."]


def test_a_score_against_a_bare_name_goes_to_the_director():
    night = Night(1, ["Amaia"])
    scores.report(night.players[0], night.id, night.open[0].pk, (3, 1))
    assert night.overview.open[0].needs_a_director


def test_a_director_does_not_overwrite_a_result_that_they_have_not_seen():
    night = Night(4)
    seen = night.open[0]
    night.rule(night.open[0], (3, 0))
    with refused("stale"):
        desk.rule(night.director, night.id, [desk.Ruling(seen.pk, seen.revision, (0, 3))])


def test_only_a_director_directs_and_only_its_players_report():
    night = Night(4)
    pairing, other = night.open
    outsider, key = other.a.player, night.id
    for act in [
        lambda: desk.rule(outsider, key, [desk.Ruling(pairing.pk, 0, (3, 0))]),
        lambda: desk.pair(outsider, key, pairing.a.number, other.a.number),
        lambda: desk.move(outsider, key, pairing.pk, to_online=True),
        lambda: desk.mark_started(outsider, key, pairing.pk, started=True),
        lambda: entries.add_names(outsider, key, ["Amaia"]),
        lambda: entries.withdraw(outsider, key, 1),
        lambda: entries.rename(outsider, key, 1, "Amaia"),
        lambda: entries.answer_claim(outsider, key, 1, outsider.pk, consent=True),
        lambda: tournaments.start(outsider, key),
        lambda: tournaments.pause(outsider, key),
        lambda: tournaments.resume(outsider, key),
        lambda: tournaments.end(outsider, key),
        lambda: tournaments.edit(outsider, key, name="Mine"),
        lambda: tournaments.take_entries(outsider, key, wanted=False),
        lambda: tournaments.announce(outsider, key, "Hello"),
    ]:
        with refused("not_a_director"):
            act()
    with refused("not_your_pairing"):
        scores.report(outsider, key, pairing.pk, (3, 0))


def test_a_correction_draws_again_what_has_not_started():
    night = Night(8, rounds=3)
    first = night.open[0]
    night.play_round()
    playing, *loose = night.open
    scores.begin(playing.a.player, night.id, playing.pk)
    night.rule(first, (0, 3))
    assert night.open == [playing]
    with refused("redrawn"):
        scores.report(loose[0].a.player, night.id, loose[0].pk, (3, 0))
    night.attend()
    assert sorted(each.table for each in night.open) == [1, 2, 3, 4]
    assert night.deeds[0] == "corrected"


def test_a_director_can_say_that_every_board_has_started():
    night = Night(8, rounds=3)
    first = night.open[0]
    night.play_round()
    before = night.open
    night.rule(first, (0, 3), keep_boards=True)
    assert night.open == before
    assert night.deeds.count("marked_started") == len(before)


def test_a_knockout_match_under_way_is_not_unseated():
    night = Night(4, format="knockout")
    semi = night.open[0]
    night.play_round()
    desk.mark_started(night.director, night.id, night.open[0].pk, started=True)
    with refused("under_way"):
        night.rule(semi, (0, 3))
    night.rule(semi, (3, 2))
    assert semi.score == (3, 2)


def test_a_correction_can_reopen_a_finished_event():
    night = Night(2, lives=2)
    first = night.open[0]
    night.rule(first, (3, 0))
    night.attend()
    [second] = night.open
    night.rule(second, (3, 0) if second.a == first.a else (0, 3))
    assert night.row.state == State.FINISHED
    night.rule(first, (0, 3))
    night.attend()
    assert (night.row.state, night.open[0].round) == (State.RUNNING, 3)


def test_pairing_by_hand_and_playing_a_match_again():
    night = Night(4)
    one, other = night.open
    desk.pair(night.director, night.id, one.a.number, other.a.number)
    assert [each.sides for each in night.open] == [(one.a, other.a), (one.b, other.b)]
    pairing = night.open[0]
    night.rule(pairing, desk.Forfeit(1))
    assert (pairing.how, pairing.winner, pairing.score) == ("forfeit", 1, None)
    night.rule(pairing, None)
    assert (pairing.how, pairing.table) == ("", 1)


def test_nothing_is_drawn_during_a_pause():
    night = Night(4)
    tournaments.pause(night.director, night.id)
    night.play_round()
    assert night.open == []
    tournaments.resume(night.director, night.id)
    night.sweep()
    assert len(night.open) == 2


def test_ending_early_keeps_the_results_so_far():
    night = Night(5)
    night.play_round()
    tournaments.end(night.director, night.id)
    assert (night.row.state, night.overview.event.round) == (State.FINISHED, 1)
    night.attend()
    assert night.open == []
    unplayed = Night(5)
    tournaments.end(unplayed.director, unplayed.id)
    assert unplayed.row.state == State.CANCELLED


def test_a_withdrawal_forfeits_the_open_pairing_only():
    night = Night(4, rounds=3)
    night.play_round()
    pairing = night.open[0]
    entries.leave(pairing.a.player, night.id)
    pairing.refresh_from_db()
    assert (pairing.how, pairing.winner) == ("forfeit", 1)
    [row] = [each for each in night.play_out().overview.table if each.person.withdrawn]
    assert (row.standing.wins, row.standing.losses) == (1, 1)


def test_late_entry_closes():
    night = Night(4, rounds=4)
    entries.join(account("Late"), night.id)
    assert night.step_of(account("Late")).kind == "wait"
    night.play_round()
    with refused("too_late"):
        entries.join(account("Later"), night.id)


def test_joining_twice_enters_once_and_names_stay_apart():
    night = Night(start=False)
    guest = create_guest()
    for _ in range(2):
        entries.join(guest, night.id, " Miren\u202e  Agirre ")
    with refused("name_taken"):
        entries.join(create_guest(), night.id, "miren agirre")
    with refused("name_taken"):
        entries.add_names(night.director, night.id, ["Jon", "JON"])
    with refused("bad_name"):
        entries.add_names(night.director, night.id, ["Jon", "x" * 41])
    entries.join(account("Miren Agirre"), night.id)
    names = [each.name for each in night.overview.people.values()]
    assert names == ["Miren Agirre", "Miren Agirre (2)"]


def test_a_bare_name_is_linked_with_the_directors_consent():
    night = Night(1, ["Amaia"])
    guest = create_guest()
    entries.join(guest, night.id, "amaia")
    assert guest.pk not in night.overview.numbers
    with refused("already_claimed"):
        entries.claim(create_guest(), night.id, 2)
    entries.answer_claim(night.director, night.id, 2, guest.pk, consent=True)
    assert night.step_of(guest).kind == "board"
    assert notices_of(guest) == ["Night: go to table 1. Your opponent is Player 1."]


def test_it_starts_at_its_time_if_two_have_come(time):
    settings = {"starts_at": time.now + timedelta(hours=1), "starts_itself": True, "start": False}
    night, lonely = Night(2, **settings), Night(1, **settings)
    night.sweep()
    assert night.row.state == State.OPEN
    time.passes(hours=1)
    night.sweep()
    assert len(night.open) == 1
    assert (lonely.row.state, lonely.row.due_at) == (State.OPEN, None)
    assert notices_of(lonely.director) == ["Night: something needs a director's decision."]


def test_a_league_is_open_at_once_and_lapses_at_its_deadline(time):
    deadline = time.now + timedelta(days=30)
    night = Night(3, format="round_robin", league=True, legs=2, deadline=deadline)
    entries.join(account("Late"), night.id)
    assert len(night.step_of(night.players[0]).cards) == 6
    night.rule(night.open[-1], (3, 0))
    time.passes(days=30)
    night.sweep()
    assert night.row.state == State.FINISHED
    assert [each.standing.wins for each in night.overview.table] == [1, 0, 0, 0]


def test_a_league_match_that_is_reopened_after_the_deadline_has_a_week(time):
    night = Night(3, format="round_robin", league=True, deadline=time.now + timedelta(days=30))
    pairing = night.open[0]
    time.passes(days=31)
    night.sweep()
    night.rule(pairing, None)
    night.attend()
    assert (night.row.state, night.open) == (State.RUNNING, [pairing])
    assert night.row.deadline == time.now + timedelta(days=7)
    time.passes(days=7)
    night.sweep()
    assert night.row.state == State.FINISHED


def test_a_player_cannot_report_and_retract_without_end(monkeypatch):
    monkeypatch.setattr(scores, "ACTS", Limit("tournament-scores", count=3, seconds=10**9))
    night = Night(2)
    [pairing] = night.open
    a, b = players_of(pairing)
    scores.report(a, night.id, pairing.pk, (3, 1))
    scores.retract(a, night.id, pairing.pk)
    scores.report(a, night.id, pairing.pk, (3, 2))
    with pytest.raises(RateLimitedError):
        scores.retract(a, night.id, pairing.pk)
    scores.confirm(b, night.id, pairing.pk, (3, 2))
    assert night.row.state == State.FINISHED


def test_a_message_reaches_every_player():
    night = Night(2)
    tournaments.announce(night.director, night.id, "Pizza at 9, 100%")
    assert all("Night: Pizza at 9, 100%" in notices_of(each) for each in night.players)


def test_an_account_has_a_limit_of_unfinished_events(monkeypatch):
    monkeypatch.setattr(tournaments, "MOST_UNFINISHED", 1)
    night = Night(start=False)
    with refused("too_many_events"):
        Night(start=False)
    with refused("needs_account"):
        Night(director=create_guest())
    with refused("invalid"):
        tournaments.edit(night.director, night.id, length=4)


def test_a_player_is_told_of_the_last_match_that_they_wait_for():
    night = Night(6)
    first, second, last = night.open
    night.rule(first, (3, 0))
    assert notices_of(first.a.player) == []
    night.rule(second, (3, 0))
    awaited = f"Night: the round is waiting for its last match, {last}."
    assert notices_of(first.a.player) == [awaited]

    night.play_out()
    knockout = Night(4, format="knockout", name="Cup")
    played, other = knockout.open
    knockout.rule(played, (3, 0))
    assert f"Cup: you play the winner of {other}." in notices_of(played.a.player)
