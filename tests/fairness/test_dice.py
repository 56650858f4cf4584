import json
from collections import Counter

import pytest

from games.fairness.dice import Seeds, is_hex_256, new_seed
from games.fairness.verify import UnverifiedError, verify_record
from tests.programs import ROOT


@pytest.fixture
def record():
    return json.loads((ROOT / "tests/vectors/dice.json").read_text())


def test_the_vector_holds(record):
    assert verify_record(record) == 240


@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        (("games", 1, 2), [1, 4], "game 2, roll 3"),
        (("games", 0, 9), [True, True], "game 1, roll 10"),
        (("server", "seed"), "0" * 64, "the server's seed"),
        (("server", "seed"), None, "not revealed"),
        (("seats", 1, "seed"), "0" * 64, "seat 1's seed"),
        (("seats", 0, "seed"), "F" * 64, "lower-case"),
        (("seats", 0, "commitment"), "0" * 64, "seat 0's seed"),
        (("match",), "another", "seat 0's seed"),
        (("games",), [[]], "no rolls"),
        (("games",), "many", "not a dice record"),
        (("seats",), [], "not a dice record"),
        (("version",), 2, "version"),
    ],
)
def test_a_changed_record_fails_and_names_the_place(record, path, value, place):
    holder = record
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    with pytest.raises(UnverifiedError, match=place):
        verify_record(record)


@pytest.mark.parametrize("text", ["a" * 63, "a" * 65, "A" * 64, "a" * 64 + "\n", "٣" * 64, None])
def test_a_seed_has_one_form(text):
    assert not is_hex_256(text)


def test_all_36_rolls_come_equally_often():
    seeds = Seeds("1" * 64, "2" * 64, "3" * 64)
    counts = Counter(seeds.roll(1, number) for number in range(1, 36_001))
    assert len(counts) == 36
    # Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand times.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 66.6


def test_seeds_do_not_print():
    seeds = Seeds(new_seed(), new_seed(), new_seed())
    assert seeds.server not in f"{seeds} {seeds!r} {seeds.roll!r}"
