"""Many files at once."""

import io
import json
import zipfile
from dataclasses import replace

import pytest
from django.test import Client
from django.urls import reverse

from accounts.guests import create_guest
from games.engine.pool import EngineError
from games.formats.files import MAX_FILE_BYTES, read_any
from games.formats.mat import read_match
from games.formats.sgf import write_sgf
from games.models import BatchPiece, ImportBatch, ImportOrigin, Match
from games.models.batches import PIECE_BYTES
from games.selectors.records import events
from games.services import imports, shifts
from games.services.batches import reading, receiving
from tavlino import players
from tavlino.purge import purge
from tests.formats import xg_files
from tests.formats.matches import SAMPLE, as_a_file_holds, random_match
from tests.formats.test_any_file import OGID, zipped
from tests.formats.test_sgf import GAME, POSITION, WAYS
from tests.play import finished_match, start_match
from tests.replay.batches import InProcess, lines, send_files, work
from tests.replay.test_importing import another, send, visit
from tests.review.sample import words

pytestmark = pytest.mark.django_db

XG = xg_files.pack(xg_files.records_of(random_match(1, 1)))
SAMPLE_RECORDS = len(read_match(SAMPLE).events)
REAL_READER = reading.file_reader


@pytest.fixture(autouse=True)
def _read_in_process(monkeypatch):
    monkeypatch.setattr(reading, "file_reader", InProcess)


def begin(client, files):
    return client.post(
        reverse("import-begin"), {"files": json.dumps(files)}, headers={"accept-language": "en"}
    )


def put(client, url, number, data):
    return client.post(f"{url}{number}/", data, "application/octet-stream").status_code


@pytest.mark.parametrize("data", [XG, WAYS["analysis"]], ids=["xg", "long sgf"])
def test_one_match_in_any_format_and_under_any_name_opens_its_replay(client, data):
    address = send_files(client, {"match.zip": data}).url
    assert address == reverse("replay", args=[Match.objects.get().id])
    assert '<time datetime="2024-05-01">' in visit(client, reverse("import")).text


def test_a_position_file_opens_the_analysis_board(client):
    assert send_files(client, {"a.sgf": POSITION.format("")}).url.startswith("/analysis/?id=XGID")


def test_a_position_without_a_cube_has_none_when_it_comes_among_many(client):
    board = "AE[a:y]AW[a][b]AB[w][x]"
    files = {rule: f"(;GM[6]RU[{rule}];PL[B]{board})" for rule in ("NoCube", "Jacoby")}
    address = send_files(client, files).url
    work()
    page = visit(client, address).text
    assert (page.count("/analysis/?id="), page.count("&amp;cube=off")) == (2, 1)
    assert "Say which names are yours" not in page


def test_each_file_gets_a_line_and_a_bad_one_spoils_no_other(client):
    as_sgf = write_sgf(read_match(SAMPLE).names, read_match(SAMPLE).events)
    inner = {
        "s/": "",
        "s/ñ.xg": XG,
        "s/<b>.txt": OGID,
        "__MACOSX/._x": "x",
        "z": zipped({"a": "b"}),
    }
    files = {"a.mat": SAMPLE, "cut.xg": XG[:-9], "all.zip": zipped(inner), "b.sgf": as_sgf, "e": ""}
    address = send_files(client, files).url
    assert not Match.objects.exists()
    assert "Read so far: 0 of 5." in visit(client, address).text
    work()
    assert lines() == [
        *(("a.mat", "imported"), ("cut.xg", "damaged"), ("s/ñ.xg", "imported")),
        *(("s/<b>.txt", "position"), ("z", "zip_within"), ("b.sgf", "known"), ("e", "empty")),
    ]
    page = visit(client, address).text
    assert "Finished. Imported: 2 Already there: 1 Position: 1 Not imported: 3" in words(page)
    assert "cut.xg The file is damaged or cut short." in words(page)
    assert "<b>.txt" not in page
    assert "Say which names are yours" in page
    assert (Match.objects.count(), BatchPiece.objects.count()) == (2, 0)
    assert ImportBatch.objects.get().address == ""
    assert Client().get(address).status_code == 404

    Match.objects.all().delete()
    assert "has since been deleted" in visit(client, address).text


def test_the_report_is_sent_again_only_once_it_has_changed(client):
    address = send_files(client, {"a": SAMPLE, "b": GAME}).url
    seen = {"seen": client.get(address).context["version"]}
    assert client.get(address, seen).status_code == 204
    reading.import_next()
    assert client.get(address, seen).text.strip().startswith('<div class="stack" id="report"')


def test_several_matches_in_one_text_are_told_apart_and_keep_their_line_numbers(client):
    broken = SAMPLE.replace("61: 13/7", "71: 13/7")
    address = send(client, broken + another(1) + broken + another(2).replace("24/13", "24/14")).url
    work()
    assert [outcome for _, outcome in lines()] == ["unreadable", "imported"] * 2
    length = SAMPLE.count("\n")
    assert f"Pasted text · match 3 Line {10 + 2 * length}:" in words(visit(client, address).text)
    assert Match.objects.latest("created_at").import_notes.get().line == 23 + 3 * length


def test_the_real_worker_reads_in_a_child_process_and_needs_no_engine(client, monkeypatch):
    monkeypatch.setattr(reading, "file_reader", REAL_READER)
    monkeypatch.setattr(shifts, "engine_available", lambda: False)
    send_files(client, {"a": XG, "b": GAME * 2, "c": "?"})
    shifts.work_a_shift()
    assert lines() == [("a", "imported"), ("b", "imported"), ("b", "known"), ("c", "not_a_match")]


def test_pieces_may_come_twice_and_in_any_order(client):
    padded = SAMPLE.encode().ljust(PIECE_BYTES - 100, b"\r").replace(b"\r" * 100, b" " * 99 + b"\n")
    whole = padded + XG
    url = begin(client, [["a.mat", len(padded)], ["b\0.xg", len(XG)]]).json()["url"]
    first, last = whole[:PIECE_BYTES], whole[PIECE_BYTES:]
    assert [put(client, url, *each) for each in ((1, last), (1, last))] == [204, 204]
    assert [put(client, url, *each) for each in ((0, last), (2, last), (2, b""))] == [400] * 3
    assert put(Client(), url, 0, first) == 404
    assert not reading.import_next()
    assert "still being sent" in visit(client, url).text
    assert put(client, url, 0, first) == 204
    work()
    assert put(client, url, 0, first) == 204
    assert lines() == [("a.mat", "imported"), ("b.xg", "imported")]
    assert not BatchPiece.objects.exists()


@pytest.mark.parametrize(
    ("files", "said"),
    [([["a", 1]] * 1001, "more than 1000 files"), ([["a", 10**30]], "more than 200 MB")],
    ids=["files", "bytes"],
)
def test_a_limit_is_met_before_anything_is_sent(client, files, said):
    assert said in begin(client, files).json()["error"]
    assert [begin(client, bad).status_code for bad in ([], [["a", -1]], "a")] == [400] * 3
    assert not ImportBatch.objects.exists()


def test_a_network_can_send_only_so_much_in_a_day(client):
    answers = [begin(client, [["a", receiving.MAX_BATCH_BYTES]]) for _ in range(4)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 429]
    assert "600 MB" in answers[-1].json()["error"]


def test_what_a_zip_unpacks_to_is_capped(client, monkeypatch):
    monkeypatch.setattr(receiving, "MAX_UNPACKED_BYTES", 5000)
    files = {
        "bomb": zipped({"huge": bytes(MAX_FILE_BYTES + 1), "fine": SAMPLE}),
        "large": zipped({"a": bytes(4500)}),
        "many": zipped(dict.fromkeys(map(str, range(1001)), "")),
        "endless": zipped(dict.fromkeys((f"{n:0500}" for n in range(2500)), "")),
        "odd": zipped({"bzip2": "a"}, zipfile.ZIP_BZIP2),
        "none": zipped({}),
        "cut": zipped({"a": SAMPLE})[:-30],
    }
    send_files(client, files)
    work()
    assert lines() == [
        *(("huge", "file_too_large"), ("fine", "imported"), ("large", "unpacks_too_large")),
        *(("many", "too_many_files"), ("endless", "zip_too_full"), ("bzip2", "zip_locked")),
        *(("none", "empty"), ("cut", "damaged")),
    ]


@pytest.mark.parametrize("problem", ["no_room", "day_full"])
def test_the_quotas_hold_for_a_batch_and_count_single_imports_too(client, monkeypatch, problem):
    if problem == "no_room":
        monkeypatch.setattr(imports, "PLAYER_QUOTA", 2 * SAMPLE_RECORDS)
    else:
        quota = replace(imports.ADDRESS_QUOTA, count=2 * SAMPLE_RECORDS, seconds=10**9)
        monkeypatch.setattr(imports, "ADDRESS_QUOTA", quota)
    send(client, SAMPLE)
    send_files(client, {"a": another(1), "b": another(2), "c": SAMPLE})
    work()
    assert lines() == [("a", "imported"), ("b", problem), ("c", "known")]


def test_addresses_take_turns_however_many_batches_one_sends():
    for number in range(3):
        receiving.receive([("greedy", another(number).encode())] * 3, create_guest(), "192.0.2.1")
    modest = receiving.receive([("a", XG), ("b", GAME.encode())], create_guest(), "192.0.2.2")
    for _ in range(4):
        reading.import_next()
    assert ImportBatch.objects.get(pk=modest.pk).finished_at


def test_a_file_that_keeps_killing_its_reader_is_given_up(client, monkeypatch):
    def call(self, function, data, *limits, timeout):
        if data == b"poison":
            raise EngineError("The engine crashed")
        return function(data, *limits)

    monkeypatch.setattr(InProcess, "call", call)
    send_files(client, {"a": "poison", "b": SAMPLE})
    work()
    assert lines() == [("a", "failed"), ("b", "imported")]


def test_the_batch_of_a_worker_that_dies_comes_due_again(client, time, monkeypatch):
    send_files(client, {"a": XG, "b": SAMPLE})
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(reading, "_record", lambda *args, **fields: 1 / 0) or reading.import_next()
    assert not reading.import_next()
    time.passes(minutes=3)
    work()
    assert (lines(), Match.objects.count()) == ([("a", "known"), ("b", "imported")], 2)


def test_an_upload_that_stops_says_so_and_is_purged_like_an_old_report(client, time):
    send_files(client, {"a": XG, "b": SAMPLE})
    work()
    url = begin(client, [["a", PIECE_BYTES + 1]]).json()["url"]
    put(client, url, 1, b"x")
    time.passes(minutes=61)
    assert "stopped arriving" in visit(client, url).text
    assert (purge()["batches"], BatchPiece.objects.count()) == (1, 0)
    time.passes(days=30)
    assert (purge()["batches"], Match.objects.count()) == (1, 2)


def test_a_batch_follows_its_player():
    guest, account = create_guest(), create_guest()
    receiving.receive([("a.xg", XG), ("b.sgf", GAME.encode())], guest, "192.0.2.1")
    reading.import_next()
    players.merge(guest, account)
    work()
    assert account.imports.count() == 2
    assert [each["name"] for each in players.export(account)["imported_files"]] == ["a.xg", "b.sgf"]
    players.erase(account)
    assert not ImportBatch.objects.exists()


def test_one_match_sent_again_opens_the_first_copy_even_from_before_fingerprints(client):
    address = send(client, SAMPLE).url
    ImportOrigin.objects.all().delete()
    assert send(client, SAMPLE.upper()).url == address
    assert "You had already imported this match." in visit(client, address).text
    assert send(Client(), SAMPLE).url != address


def test_all_my_matches_come_as_a_zip(client):
    player = create_guest()
    client.force_login(player)
    played = finished_match([player, create_guest()])
    finished_match()
    start_match([player, 1])
    send_files(client, {"a": XG})
    imported = player.imports.get()
    content = b"".join(client.get(reverse("match-archive"), headers={"accept-encoding": "gzip"}))
    archive = zipfile.ZipFile(io.BytesIO(content))
    first, second = archive.namelist()
    assert first.startswith("played/")
    assert second == f"imported/2024-05-01-inaki-pena-{imported.id}.mat"
    assert as_a_file_holds(read_any(archive.read(first)).events) == as_a_file_holds(events(played))
    send_files(client, {"again.zip": content})
    work()
    assert [outcome for _, outcome in lines()] == ["imported", "known"]
    assert Client().get(reverse("match-archive")).status_code == 302


def test_a_finished_match_has_an_sgf_file(client):
    match = finished_match()
    answer = client.get(reverse("match-sgf", args=[match.id]))
    assert as_a_file_holds(read_any(answer.content).events) == as_a_file_holds(events(match))
    assert client.get(reverse("match-sgf", args=[start_match().id])).status_code == 404


def test_a_shift_starts_no_other_work_once_its_time_is_up(monkeypatch):
    started = []
    monkeypatch.setattr(shifts.grading, "SHIFT_SECONDS", 0)
    monkeypatch.setattr(shifts.reading, "import_next", lambda: started.append("import"))
    monkeypatch.setattr(shifts.grading, "grade_next", lambda: started.append("grading"))
    shifts.work_a_shift()
    assert started == ["import"]
