"""One server: a bad client is cut off while a match goes on, and the operator can watch."""

import json
import socket
import struct
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.protocol import Protocol, Side, State

from benchmarks.greedy.visitors import Browser
from deploy.local.stack import Stack
from tavlino.operations.guards import MAX_BODY_BYTES, UNREAD_BYTES
from tests.client import Visitor, exchange_seeds
from tests.production.watch import PATIENCE, eventually, failing, fetch, metric

TEXT, CONTINUATION, PING, FINAL = 0x1, 0x0, 0x9, 0x80


@pytest.fixture(scope="module")
def stack(folder, static_root):
    with Stack(folder, 1, **static_root) as running:
        yield running


@pytest.fixture(scope="module")
def tables(stack):
    host, guest = Visitor(stack.urls[0]), Visitor(stack.urls[0])
    path = guest.post(host.post("/play/friend/", length=25) + "accept/")
    with host.open(path) as first, guest.open(path) as second:
        exchange_seeds(first, second)
        yield sorted((first, second), key=lambda table: table.view["you"])


@pytest.fixture
def spectator(stack, tables):
    """A bare connection to the same match, past its handshake."""
    address = urlsplit(stack.urls[0]).netloc
    with socket.socket() as raw:
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        raw.settimeout(PATIENCE)
        raw.connect(("127.0.0.1", stack.ports[0]))
        raw.sendall(
            f"GET /ws/m/{tables[0].view['match']}/ HTTP/1.1\r\nHost: {address}\r\n"
            f"Origin: http://{address}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        read_until(raw, b'"snapshot"')
        yield raw
    eventually(lambda: metric(stack, "tavlino_sockets") == 2)
    take_a_turn(tables)
    assert "Traceback" not in stack.servers[0].log.read_text()


def frame(first_byte, payload=b"", claimed=None):
    length = claimed or len(payload)
    if length < 126:
        size = bytes([0x80 | length])
    elif length < 2**16:
        size = struct.pack("!BH", 0xFE, length)
    else:
        size = struct.pack("!BQ", 0xFF, length)
    return bytes([first_byte]) + size + bytes(4) + payload


def close_frame(code):
    return struct.pack("!BBH", 0x88, 2, code)


def read_until(raw, wanted):
    heard = b""
    while wanted not in heard:
        more = raw.recv(65536)
        assert more, heard[-200:]
        heard += more


def take_a_turn(tables):
    seq = tables[tables[0].view["options"]["awaited"]].take_turn()["seq"]
    for table in tables:
        table.until(lambda view: view["seq"] >= seq)


def cpu_seconds(stack):
    return sum(psutil.Process(stack.servers[0].pid).cpu_times()[:2])


@pytest.mark.parametrize(
    "unit",
    [
        frame(FINAL | TEXT, b"{}"),
        frame(FINAL | PING),
        frame(TEXT) + frame(CONTINUATION) * 999 + frame(FINAL),
    ],
    ids=["messages", "pings", "fragments"],
)
def test_a_flood_is_not_even_read(stack, spectator, unit):
    before, cut_off = cpu_seconds(stack), metric(stack, "tavlino_hang_ups_total", reason="too_fast")
    # Reading this much would take the server minutes.
    with pytest.raises(ConnectionError):
        spectator.sendall(unit * (50_000_000 // len(unit)))
    assert metric(stack, "tavlino_hang_ups_total", reason="too_fast") > cut_off
    assert cpu_seconds(stack) - before < 3


def test_a_huge_message_is_refused_by_its_header(spectator):
    spectator.sendall(frame(FINAL | TEXT, b"[", claimed=500_000))
    read_until(spectator, close_frame(4413))


def test_a_huge_message_is_refused_in_pieces_too(spectator):
    spectator.sendall(frame(TEXT, b" " * 3000) + frame(CONTINUATION, b" " * 3000))
    read_until(spectator, close_frame(4413))


@pytest.mark.parametrize("opening", [b"[", b'{"a":'])
def test_deep_nesting_is_only_malformed(spectator, opening):
    spectator.sendall(frame(FINAL | TEXT, opening * (4096 // len(opening))))
    read_until(spectator, b'"malformed"')


def test_a_client_that_reads_late_gets_every_frame_whole_and_in_order(stack, spectator, tables):
    # More than the kernel holds for it, so that some frames are written only in part.
    tables[0].ask("sync")
    count = min(UNREAD_BYTES // len(json.dumps(tables[0].view)), 100)
    asked = [json.dumps({"type": "sync", "id": str(number)}).encode() for number in range(count)]
    before = metric(stack, "tavlino_resyncs_total")
    client = Protocol(Side.CLIENT)
    spectator.sendall(frame(FINAL | TEXT, b'{"type": "sync", "id": "start"}'))
    read_until(spectator, b'"id":"start","seq":null}')
    spectator.sendall(b"".join(frame(FINAL | TEXT, each) for each in asked))
    eventually(lambda: metric(stack, "tavlino_resyncs_total") > before + len(asked))
    acknowledged = []
    while len(acknowledged) < len(asked):
        client.receive_data(spectator.recv(65536))
        assert client.state is State.OPEN
        texts = [each.data for each in client.events_received() if each.opcode == TEXT]
        acknowledged += [each["id"] for each in map(json.loads, texts) if each["type"] == "ack"]
    assert acknowledged == [str(number) for number in range(len(asked))]


def test_a_client_that_never_reads_is_dropped(stack, spectator, tables):
    for _ in range(8):
        take_a_turn(tables)

    def is_dropped():
        # Two at each look is within the limit on messages.
        with suppress(ConnectionError):
            spectator.sendall(frame(FINAL | TEXT, b'{"type": "sync"}') * 2)
        return metric(stack, "tavlino_hang_ups_total", reason="not_reading") == 1

    eventually(is_dropped)


@pytest.mark.parametrize(
    "framing",
    [f"Content-Length: {10**10}\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\nffffffff\r\n"],
)
def test_a_huge_request_is_cut_short(stack, framing):
    with socket.create_connection(("127.0.0.1", stack.ports[0]), PATIENCE) as raw:
        raw.sendall(f"POST / HTTP/1.1\r\nHost: 127.0.0.1\r\n{framing}".encode())
        with pytest.raises(ConnectionError):
            raw.sendall(bytes(4 * MAX_BODY_BYTES))


def test_only_django_parses_a_form(stack):
    # Twisted answers a bare 400 to a form that it cannot parse, before the site hears of it.
    kind = {"Content-Type": "multipart/form-data"}
    assert "<html" in fetch(f"{stack.urls[0]}/import/", kind, b"no boundary").text


def test_a_large_upload_of_short_lines_takes_little_memory(stack):
    def peak_megabytes():
        status = Path(f"/proc/{stack.servers[0].pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1000

    browser = Browser(stack.urls[0], "192.0.2.1")
    before = peak_megabytes()
    assert browser.upload(b"a\n" * 7_500_000).status == 200
    assert peak_megabytes() - before < 100


def test_pages_leave_no_database_file_open(stack):
    def open_files():
        files = psutil.Process(stack.servers[0].pid).open_files()
        return sum("sqlite3" in file.path for file in files)

    counts = []
    for _ in range(60):
        assert fetch(f"{stack.urls[0]}/play/lists/").status == 200
        counts.append(open_files())
    # Two for each of the sockets' four threads, the workers' five and one request, and one shared.
    assert max(counts) <= 21


def test_metrics_count_actions_and_need_the_token(stack, tables):
    before = metric(stack, "tavlino_action_seconds_count")
    take_a_turn(tables)
    assert metric(stack, "tavlino_action_seconds_count") == before + 1
    assert metric(stack, "tavlino_matches_in_play") == 1
    assert 0 < metric(stack, "tavlino_queue_age_seconds", queue="play") < PATIENCE
    for headers in ({}, {"Authorization": "Bearer "}, {"Authorization": "Bearer ñ"}):
        assert fetch(f"{stack.urls[0]}/metrics", headers).status == 404


def test_the_embedded_site_is_healthy_and_stops_cleanly(stack, tables):
    eventually(lambda: not failing(stack.urls[0]))
    assert stack.servers[0].stop() == 0
    eventually(lambda: tables[0].socket.close_code == 4503)
