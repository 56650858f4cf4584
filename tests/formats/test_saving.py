"""The same file, saved or sent another way."""

import re
import unicodedata

import pytest

from games.formats.mat import read_match
from games.formats.problems import FormatError, Problem
from tests.formats.matches import SAMPLE

MAIL = "From: Ada <ada@example.org>\nSubject: 7 point match\nDate: 1 May 2024 12:31:15\n\n"
SIGNATURE = "\n--\nWins are rare. Sent 01/05/2024 at 12:31\n"


def each_line(change):
    return "\n".join(map(change, SAMPLE.split("\n")))


def tabbed(width):
    def line_with_tabs(line):
        chunks = [line[start : start + width] for start in range(0, len(line), width)]
        return "".join(re.sub("  +$", "\t", chunk) for chunk in chunks)

    return each_line(line_with_tabs)


WAYS = {
    **{
        encoding: SAMPLE.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "decomposed accents": unicodedata.normalize("NFD", SAMPLE),
    "CRLF": SAMPLE.replace("\n", "\r\n"),
    "CR": SAMPLE.replace("\n", "\r"),
    "CRCRLF": SAMPLE.replace("\n", "\r\r\n"),
    "no last newline": SAMPLE.rstrip(),
    "DOS end mark": SAMPLE + "\x1a",
    "padded": each_line(lambda line: line.ljust(90)),
    "blank lines": SAMPLE.replace("\n", "\n\n"),
    "no blank lines": SAMPLE.replace("\n\n", "\n"),
    "tabs of 8": tabbed(8),
    "tabs of 4": tabbed(4),
    "indented": each_line(lambda line: " " * 16 + line),
    "non-breaking spaces": SAMPLE.replace(" ", "\xa0").encode("cp1252"),
    "upper case": SAMPLE.upper(),
    "lower case": SAMPLE.lower(),
    "terminal colours": each_line(lambda line: f"\x1b[32m{line}\x1b[0m"),
    "remarks": SAMPLE.replace("points\n", "points (zorionak, 👏)\n"),
    "title": "Club final\n==========\n" + SAMPLE,
    "mail": MAIL + SAMPLE + SIGNATURE,
    "quoted mail": MAIL + each_line(lambda line: "> " + line),
    "comments": SAMPLE.replace("  2)", "; 31: 8/5 was better\nA long think.\n  2)"),
}


@pytest.mark.parametrize("way", WAYS)
def test_it_is_the_same_match(way):
    match = read_match(WAYS[way])
    assert match.events == read_match(SAMPLE).events
    assert [name.lower() for name in match.names] == ["iñaki", "bo li"]
    assert match.warnings == []


@pytest.mark.parametrize(("gap", "filling"), [("  +", "\t"), (" +", " "), ("(?m)^ +", "")])
def test_lost_columns_are_worked_out_unless_nothing_tells(gap, filling):
    dropped = SAMPLE.replace(
        "Takes\n      Wins 4 points and the match", "Drops\n      Wins 1 point"
    )
    assert read_match(re.sub(gap, filling, dropped)).events == read_match(dropped).events
    with pytest.raises(FormatError) as refusal:
        read_match(re.sub(gap, filling, SAMPLE))
    assert refusal.value.finding.problem is Problem.UNKNOWN_COLUMN
