"""Composing eXtreme Gammon files from events, since no program here writes them."""

import struct
import zlib
from itertools import pairwise

from games.rules.events import Kind
from games.rules.position import BAR


def record(kind, *fields):
    """Each field is an offset, a `struct` format and its values."""
    data = bytearray(2560)
    data[8] = kind
    for offset, form, *values in fields:
        struct.pack_into(f"<{form}", data, offset, *values)
    return bytes(data)


def header(length, names=("Iñaki", "Peña"), *fields):
    return record(
        0,
        *((at, "41p", name.encode("cp1252")) for at, name in zip((9, 50), names, strict=True)),
        *(
            (at, "80s", name.encode("utf-16-le"))
            for at, name in zip((880, 1138), names, strict=True)
        ),
        (92, "i", length or 99999),
        (100, "B", 1),
        (128, "d", 45413.5),
        (552, "i", 30),
        *fields,
    )


def game_start(state, *fields):
    return record(1, (12, "2iB", *state.score, state.crawford), *fields)


def cube_turn(state, seat, doubled=0, answers=(-1, -1, -1)):
    return record(2, (12, "6i", _side(seat), doubled, *answers, _cube(state)), _board(36, state))


def move(state, seat, dice, steps=None, after=None):
    hops = [point - 1 for step in steps or () for point in step]
    played = [(35, "26b", *_counts(after.seen_by(seat))), (2308, "B", 1)] if after else []
    fields = (64, "12i", _side(seat), *(hops + [-1] * 8)[:8], *dice, _cube(state))
    return record(3, _board(9, state), fields, *played)


def game_end(score, winner, points):
    return record(4, (12, "2i", *score), (24, "2i", _side(winner), points))


def records_of(events, names=("Iñaki", "Peña")):
    records = [header(events[0].state.length, names), game_start(events[0].state)]
    for before, event in pairwise(events):
        state, seat = before.state, event.seat
        if event.kind is Kind.GAME_START:
            records.append(game_start(event.state))
        elif event.kind is Kind.PLAY:
            played = move(state, seat, event.dice, event.steps, event.state.position)
            records += [cube_turn(state, seat), played]
        elif event.kind is Kind.DOUBLE:
            records.append(cube_turn(state, seat, 1))
        elif event.kind in (Kind.TAKE, Kind.DROP):
            records[-1] = cube_turn(state, 1 - seat, 1, (event.kind is Kind.TAKE, -1, -1))
        elif event.kind is Kind.GAME_END:
            records.append(game_end(event.state.score, seat, event.state.game_result.points))
    return records


def pack(records, *, claimed_size=None, stored=False):
    plain = b"".join(records)
    member = plain if stored else zlib.compress(plain, 1)
    size = claimed_size or len(plain)
    entry = struct.pack(
        "<256p256xiiiIB3x", b"temp.xg", size, len(member), 0, zlib.crc32(plain), stored
    )
    directory = zlib.compress(entry)
    checksum = zlib.crc32(member + directory)
    trailer = struct.pack("<IiiiiI12x", checksum, 1, 1, len(directory), len(member), 1)
    return b"RGMH".ljust(8232, b"\0") + member + directory + trailer


def _side(seat):
    return -1 if seat else 1


def _cube(state):
    value, owner = state.cube
    return 0 if owner is None else _side(owner) * (value.bit_length() - 1)


def _counts(position):
    mine, theirs = position
    return [-theirs[BAR], *(mine[p] - theirs[BAR - p] for p in range(1, BAR)), mine[BAR]]


def _board(offset, state):
    return offset, "26b", *_counts(state.position)
