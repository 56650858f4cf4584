"""The translations are whole, well formed and spelt right."""

import re
import subprocess

import pytest

from tests.programs import require
from tests.site_wide.vocabulary import (
    PLACEHOLDER,
    TRANSLATED,
    accepted_words,
    forms,
    messages,
    translated_words,
)

DICTIONARIES = {"es": "es_ES", "eu": "eu"}
# Shows that the dictionary was read.
NONSENSE = "zzxq"
# Spelt right, but wrong for the site. docs/translating.md says what to write instead.
AVOIDED = {
    "es": r"\b(?!dieciséis)\w+[áé]is\b|\bos\b|vuestr|punto del dado|salvar el gammon",
    "eu": r"garaipen arrunt|lehen sei puntu|mugitu dezake",
}

pytestmark = pytest.mark.parametrize("language", TRANSLATED)


def test_every_text_is_translated_with_its_placeholders_and_terms(language):
    assert messages(language)
    for message in messages(language):
        english, translated = forms(message.id), forms(message.string)
        assert all(translated), english
        assert not message.fuzzy, english
        assert set(PLACEHOLDER.findall(translated[-1])) == set(PLACEHOLDER.findall(english[-1]))
        assert translated[-1].count("*") == english[-1].count("*"), english


def test_a_text_reads_the_same_on_the_server_and_in_the_browser(language):
    seen = {}
    for message in messages(language):
        key = message.context, message.id
        assert seen.setdefault(key, message.string) == message.string


def test_no_text_has_a_wording_that_the_site_avoids(language):
    texts = [text for message in messages(language) for text in forms(message.string)]
    assert [text for text in texts if re.search(AVOIDED[language], text, re.IGNORECASE)] == []


def test_spelling(language):
    accepted = accepted_words(language)
    unchecked = {word for word in translated_words(language) if word.lower() not in accepted}
    unknown = subprocess.run(
        [require("hunspell"), "-i", "utf-8", "-d", DICTIONARIES[language], "-l"],
        input="\n".join([*unchecked, NONSENSE]),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert unknown.stdout.split() == [NONSENSE], " ".join(sorted(unknown.stdout.split()))
