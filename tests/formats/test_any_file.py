"""Choosing a reader by content, and every reader against mangled files."""

import csv
import io
import struct
import zipfile
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.file_wording import describe
from games.formats.archive import Archive
from games.formats.files import ReadPosition, examine, read_any
from games.formats.fingerprint import fingerprint
from games.formats.ids import read_id, write_gnubg_id, write_xgid
from games.formats.mat import ReadMatch, decode, read_match, write_match
from games.formats.problems import Finding, FormatError, Problem
from games.formats.sgf import write_sgf
from games.rules.codec import dump_event, load_event
from games.rules.position import CHECKERS
from tests.formats import xg_files
from tests.formats.matches import SAMPLE, random_match
from tests.formats.test_sgf import GAME, POSITION
from tests.programs import ROOT

PUBLIC = ROOT.parent / "shared/files"
NAMES = ("Iñaki", "Peña")
EVENTS = random_match(3, 3)
RECORDS = xg_files.records_of(EVENTS[:120])
SGF_FILES = [GAME, POSITION.format(""), write_sgf(NAMES, EVENTS[:120])]
SGF_WORDS = ["", *"()[];\\", ";W[double]", ";B[take]", ";W[drop]", "AE[a:y]", "AW[a]", "AB[z]"]
SGF_WORDS += ["CV[64]", "CP[b]", "PL[W]DI[66]", "RE[W+9R]", "y", "z", "66", ";B[11]", "\0"]
OGID = "11ccccchhjjjjkk:66666888dddddoo:W1N:52:W:R:1:2:5:3"


def print_of(match):
    return fingerprint(match.names, match.length, match.events)


@pytest.mark.skipif(not PUBLIC.is_dir(), reason="the public match files are not here")
def test_public_files_give_their_length_score_and_games():
    with (PUBLIC / "expected.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    read = {row["file"]: read_any((PUBLIC / row["file"]).read_bytes()) for row in rows}
    for row in rows:
        found = read[row["file"]]
        if isinstance(found, ReadPosition):
            length, games = found.setup.state.length, 0
            ids = write_xgid(found.setup), write_gnubg_id(found.setup)
            assert row["score_from"].split()[-1] in ids
        else:
            length, games = found.length, found.state.game
        expected = (int(row["length"]), row["score"], int(row["games"]))
        assert (length, "{}-{}".format(*found.score), games) == expected, row["file"]
    sibling = read_match((PUBLIC.parent / "matches/gnubg-01.mat").read_bytes())
    sibling = replace(sibling, names=read["xg-01.xg"].names)
    assert print_of(read["xg-01.xg"]) == print_of(read["gnubg-01.sgf"]) == print_of(sibling)


def test_a_match_has_one_fingerprint_in_every_format_and_from_either_side():
    sgf = write_sgf(NAMES, EVENTS)
    files = [write_match(NAMES, EVENTS), sgf, xg_files.pack(xg_files.records_of(EVENTS))]
    assert len({print_of(read_any(file)) for file in files}) == 1
    one = "1 point match\nGame 1\nAda : 0     Bo : 0\n1) 31: 8/5 6/5           42: 8/4 6/4"
    other = "1 point match\nGame 1\nBo : 0     Ada : 0\n1)                       31: 8/5 6/5\n"
    assert print_of(read_any(one)) == print_of(read_any(other + "  2) 42: 8/4 6/4"))
    for changed in (one.replace("Bo", "Cy"), one.replace("8/4 6/4", "13/7")):
        assert print_of(read_any(changed)) != print_of(read_any(one))


@pytest.mark.parametrize("name", ["Peña", "Iñaki", "Muñoz", "ÁLVARO ÍÑIGO", "Søren Ångström"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_names_survive_each_encoding(name, encoding):
    for text in (SAMPLE.replace("Iñaki", name), GAME.replace("Iñaki", name)):
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["cp932", "cp1251", "cp1253"])
def test_a_name_in_another_legacy_encoding_spoils_no_match(encoding):
    name = {"cp932": "山田　太郎", "cp1251": "Михаил Петров", "cp1253": "Σωκράτης"}[encoding]
    assert read_any(SAMPLE.replace("Iñaki", name).encode(encoding, "replace")).score == [5, 4]


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b'{"format":"BGF","compress":true}\n\x1f\x8b', Problem.OTHER_FORMAT),
        (b"OGXM\0\1", Problem.OTHER_FORMAT),
        (b"Rar!\x1a\x07", Problem.OTHER_ARCHIVE),
        (b"PK\x03\x04", Problem.ZIP_WITHIN),
        (bytes(16 * 1024 * 1024), Problem.FILE_TOO_LARGE),
    ],
    ids=range(5),
)
def test_what_is_not_read_is_named(data, problem):
    assert examine(data, 200, 30_000, 2).problem is problem


def test_several_matches_are_cut_apart_with_their_headers():
    texts = [SAMPLE, '; [Jacoby "On"]\n' + write_match(NAMES, read_any(GAME).events), SAMPLE]
    parts = examine("\n".join(texts), 200, 30_000, 10)
    assert [read_any(part.text) for part in parts] == [read_any(text) for text in texts]
    parts = examine(GAME + SGF_FILES[2] + GAME, 200, 30_000, 10)
    assert [part.text for part in parts] == [GAME, SGF_FILES[2], GAME]


def check(data):
    """Either a sentence, or a result that can be stored and written again."""
    found = examine(data, 200, 30_000, 10)
    if isinstance(found, Finding):
        assert "\0" not in describe(found)
    elif isinstance(found, ReadPosition):
        assert read_id(write_xgid(found.setup)).state.position == found.setup.state.position
    elif isinstance(found, ReadMatch):
        assert all(map(describe, found.warnings))
        assert "\0" not in "".join(found.names)
        for event in found.events:
            assert load_event(dump_event(event)) == event
            assert all(sum(side) == CHECKERS for side in event.state.position)
        assert write_match(found.names, found.events)
        assert write_sgf(found.names, found.events)
    return found


def edits(words):
    return st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), words), min_size=1, max_size=3)


def edited(data, changes):
    for place, cut, word in changes:
        start = int(place * len(data))
        data = data[:start] + word + data[start + cut :]
    return data


@settings(max_examples=300)
@given(st.sampled_from(SGF_FILES), edits(st.sampled_from(SGF_WORDS)))
def test_a_mangled_sgf_gives_a_message_or_a_sound_result(text, changes):
    check(edited(text, changes).encode())


@settings(max_examples=200)
@given(edits(st.text("019ap:WBNOTC ", max_size=3)))
def test_a_mangled_ogid_gives_a_message_or_a_sound_result(changes):
    check(edited(OGID, changes))


@settings(max_examples=100)
@given(edits(st.binary(max_size=6)))
def test_a_mangled_xg_file_is_refused_or_read_rightly(changes):
    whole = xg_files.pack(RECORDS)
    found = check(whole[:8000] + edited(whole[8000:], changes))
    assert isinstance(found, Finding) or found == read_any(whole)


OFFSETS = [
    8,
    9,
    12,
    16,
    20,
    24,
    28,
    32,
    35,
    36,
    48,
    60,
    64,
    68,
    72,
    76,
    92,
    100,
    104,
    108,
    132,
    2308,
]
NUMBERS = st.integers(-3, 26) | st.integers(-(2**31), 2**31 - 1)


@settings(max_examples=300)
@given(
    st.lists(st.tuples(st.integers(0, 200), st.sampled_from(OFFSETS), NUMBERS), max_size=3),
    st.integers(1, len(RECORDS)),
)
def test_mangled_xg_records_give_a_message_or_a_sound_result(changes, kept):
    records = [bytearray(record) for record in RECORDS[:kept]]
    for index, offset, number in changes:
        struct.pack_into("<i", records[index % kept], offset, number)
    check(xg_files.pack(records))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return buffer.getvalue()


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(0, 10**4), st.integers(0, 255)), max_size=4), st.booleans())
def test_a_mangled_zip_gives_a_message_or_the_right_files(changes, is_cut):
    data = bytearray(zipped({"a.txt": OGID, "b/ñ.txt": OGID * 2}))
    for place, byte in changes:
        data[place % len(data)] = byte
    data = bytes(data[: -len(changes) or None] if is_cut else data)
    archive = Archive(lambda start, size: data[start : start + size], len(data))
    try:
        found = [archive.read(member.number) for member in archive.members()]
    except FormatError as error:
        found, sentence = [], describe(error.finding)
        assert sentence
    assert set(found) <= {OGID.encode(), OGID.encode() * 2}
