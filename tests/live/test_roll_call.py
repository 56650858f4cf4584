"""When a server concludes that its players cannot reach it."""

import pytest

from games.live.roll_call import Line, RollCall


class Room:
    def __init__(self, time, player_ids):
        self.time, self.roll_call, self.silent, self.pings = time, RollCall(), set(), 0
        self.lines = [self._connect(player_id) for player_id in player_ids]
        self.rounds(2)

    def _connect(self, player_id):
        def ping():
            self.pings += 1
            if line.is_open and line not in self.silent:
                line.answer()

        self.roll_call.join(line := Line(ping), player_id)
        return line

    def rounds(self, count, seconds=1):
        """Whether the server was found cut off in any of them."""
        verdicts = []
        for _ in range(count):
            self.time.passes_unserved(seconds=seconds)
            self.roll_call.call()
            verdicts.append(self.roll_call.is_cut_off)
        return any(verdicts)


@pytest.mark.parametrize(
    ("players", "vanishing", "is_cut_off"),
    [(1, 1, False), (2, 1, False), (2, 2, True), (10, 6, False), (10, 8, True), (500, 500, True)],
)
@pytest.mark.parametrize("sockets_break", [False, True])
def test_nearly_all_must_vanish(time, players, vanishing, is_cut_off, sockets_break):
    room = Room(time, range(players))
    vanished_at = time.now
    for line in room.lines[:vanishing]:
        room.silent.add(line)
        if sockets_break:
            room.roll_call.leave(line, said_goodbye=False)
    assert room.rounds(10) is is_cut_off
    assert (room.roll_call.heard_at == vanished_at) is is_cut_off


def test_one_player_is_one_however_many_sockets_they_have(time):
    room = Room(time, [1] * 30)
    room.silent.update(room.lines)
    assert not room.rounds(10)


def test_players_who_close_their_pages_or_go_one_by_one_are_no_outage(time):
    room = Room(time, range(60))
    for line in room.lines[:57]:
        room.roll_call.leave(line, said_goodbye=True)
    for line in room.lines[57:]:
        assert not room.rounds(8)
        room.silent.add(line)
    assert not room.rounds(8)


def test_a_server_that_lags_does_not_blame_the_network_and_pings_few(time):
    room = Room(time, range(500))
    assert not room.rounds(8, seconds=4)
    assert room.pings == 10 * 20


def test_after_a_cut_each_player_is_back_once_they_answer(time):
    room = Room(time, range(30))
    room.silent.update(room.lines)
    assert room.rounds(4)
    room.roll_call.doubt_all()
    room.silent = {room.lines[0]}
    assert not room.rounds(4)
    assert [room.roll_call.vouches_for(line) for line in room.lines] == [False] + [True] * 29
