"""Python normalises a run of accents in quadratic time, so a huge one must never reach it."""

import unicodedata

import pytest

from accounts import names
from games.formats.mat.text import plain_lines
from tests.clubs.night import Night, browser_of

ACCENTS = "a" + "\u0301" * 5000 + "\u0316" * 5000


@pytest.fixture(autouse=True)
def _only_short_texts_are_normalised(monkeypatch):
    normalize = unicodedata.normalize

    def checked(form, text):
        assert len(text) <= names.LONGEST_READ
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", checked)


def test_an_entrants_name_is_refused(db):
    night = Night(start=False)
    assert browser_of().post(night.url, {"do": "join", "name": ACCENTS}).status_code == 400


def test_signing_in_fails(db):
    answer = browser_of().post("/accounts/login/", {"login": ACCENTS, "password": "x"})
    assert answer.context["form"].errors


def test_a_files_other_lines_are_still_normalised():
    assert plain_lines(f"{ACCENTS}\nIn\u0303aki") == [ACCENTS, "Iñaki"]
