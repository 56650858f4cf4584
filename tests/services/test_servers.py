"""The clocks of the players whom a server has lost."""

from datetime import timedelta

import pytest

from accounts.guests import create_guest
from games.models import Match, Seat, SeatOutage, Status
from games.selectors import messages
from games.services import presence, servers, timers, uptime
from tests.play import start_match

ALL_THE_TIME = 8 + 20
OTHER = "other"


@pytest.fixture
def wait(time):
    """Time passes with the other server healthy, and with `also` reporting too."""

    def passes(seconds, also=(), present=()):
        for _ in range(seconds // 2):
            time.passes(seconds=2)
            for server in (OTHER, *also):
                servers.report(time.now, server=server)
            sit(OTHER, *present)
            timers.sweep()

    for name in (servers.THIS, OTHER):
        servers.report(time.now, server=name)
    return passes


def sit(server, *seats):
    presence.renew([seat.pk for seat in seats])
    Seat.objects.filter(pk__in=[seat.pk for seat in seats]).update(server=server)


def table(server=servers.THIS):
    """A Fast match on that server, with the seat whose clock runs first."""
    match = start_match(length=1, time_control="fast")
    seats = sorted(match.seats.all(), key=lambda seat: seat.number != match.state.awaited)
    sit(server, *seats)
    return match, *seats


def status(match):
    return Match.objects.get(pk=match.pk).status


def clock(match, seat):
    shown = messages.snapshot(match.id, None)["clock"]
    return shown["delay"][seat.number], shown["reserve"][seat.number]


def cut_off(time):
    servers.report_cut_off()
    servers.report(time.now)


def test_a_silent_servers_player_is_not_charged_until_they_are_back(wait):
    match, mover, _ = table()
    elsewhere, *_ = table(OTHER)
    wait(60)
    assert (status(match), status(elsewhere)) == (Status.PLAYING, Status.FINISHED)
    assert clock(match, mover) == (8000 + 64_000, 20_000)
    revision = Match.objects.get(pk=match.pk).revision
    sit(OTHER, mover)
    assert clock(match, mover) == (8000, 20_000)
    wait(2 + ALL_THE_TIME - 2)
    assert Match.objects.get(pk=match.pk, status=Status.PLAYING).revision > revision
    wait(2)
    assert status(match) == Status.FINISHED


def test_no_flag_falls_before_a_silent_server_is_noticed(time, wait):
    match, *seats = table()
    for _ in range(13):
        wait(2, also=[servers.THIS])
        sit(servers.THIS, *seats)
    wait(60)
    assert status(match) == Status.PLAYING


def test_a_player_who_never_comes_back_loses_in_the_end(wait):
    match, *_ = table()
    wait(4 + 120 + ALL_THE_TIME - 2)
    assert status(match) == Status.PLAYING
    wait(2)
    assert status(match) == Status.FINISHED


def test_a_player_who_had_left_before_the_failure_gets_nothing(wait):
    match, mover, _ = table()
    presence.announce(mover, present=False)
    wait(2, also=[servers.THIS])
    wait(ALL_THE_TIME)
    assert status(match) == Status.FINISHED


def test_two_on_an_empty_site_gain_two_minutes_in_all(time, wait):
    match, *seats = table()
    started = time.now
    while status(match) == Status.PLAYING:
        cut_off(time)
        wait(20, also=[servers.THIS])
        sit(servers.THIS, *seats)
        servers.report(time.now)
    assert time.now - started == timedelta(seconds=160)


def test_a_crowd_is_waited_for_until_the_opponent_is_back(time, wait):
    (match, mover, opponent), (both_gone, *_) = table(), table()
    cut_off(time)
    wait(600, also=[servers.THIS])
    assert clock(match, mover)[1] == 20_000
    wait(120 + ALL_THE_TIME + 4, also=[servers.THIS], present=[opponent])
    assert (status(match), status(both_gone)) == (Status.FINISHED, Status.PLAYING)
    time.passes(minutes=18)
    wait(2, also=[servers.THIS])
    assert status(both_gone) == Status.FINISHED


def test_time_that_the_site_and_the_seat_both_lost_is_given_back_once(time, wait):
    match, mover, _ = table()
    time.passes_unserved(seconds=60)
    uptime.beat()
    servers.report(time.now, server=OTHER)
    sit(OTHER, mover)
    servers.report(time.now, server=OTHER)
    wait(10)
    assert clock(match, mover) == (0, 18_000)


def test_nobody_claims_a_win_for_an_absence_that_was_ours(time, wait):
    matches = [start_match(), start_match(), start_match([create_guest(), 1])]
    sit(servers.THIS, *Seat.objects.filter(level=None))
    cut_off(time)
    time.passes(minutes=20)
    assert messages.heartbeats([matches[0].id])[matches[0].id]["claimable"] is None
    assert SeatOutage.objects.count() == 4
