"""The words of a language's catalogues, and the words that a page shows."""

import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import django
from babel.messages.pofile import read_po
from django.conf import settings

from tests.programs import ROOT
from tests.site_wide.world import ADDRESS, NAMES

TRANSLATED = [code for code, _ in settings.LANGUAGES if code != "en"]
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w+\}")
# English on purpose: lines of a match file, and names.
_QUOTED = "Game 1|7 point match|First Internet Backgammon Server|Open Sage"
_POSITION_ID = r"XGID=\S+|[\w+/]{14}:[\w+/]{12}"
_TERM_KEY = r"\|[a-z-]+\*"
_NOT_PROSE = re.compile(
    rf"{_QUOTED}|{_POSITION_ID}|{PLACEHOLDER.pattern}|{_TERM_KEY}|<.*?>|\S+@\S+|https?://\S+|\w*[\d_]\w*"
)


def words(text):
    return set(re.findall(r"\w{2,}", _NOT_PROSE.sub(" ", text)))


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


@cache
def messages(language, folder=ROOT):
    found = []
    for path in sorted(folder.glob(f"locale/{language}/LC_MESSAGES/*.po")):
        with path.open("rb") as file:
            found += [message for message in read_po(file) if message.id]
    return found


def _words_in(text):
    return words(" ".join(forms(text)))


def translated_words(language):
    return {word for message in messages(language) for word in _words_in(message.string)}


def accepted_words(language):
    """Names, loans and real words that hunspell lacks, in lower case."""
    lists = (Path(__file__).parent / f"words/{name}.txt" for name in ("names", language))
    return {word for path in lists for word in path.read_text("utf-8").lower().split()}


@cache
def _known_words(language):
    """Ours, and for dates and the admin panel Django's, less those that it left in English."""
    known = translated_words(language) | accepted_words(language)
    for part in ("conf", "contrib/admin", "contrib/auth"):
        for message in messages(language, Path(django.__file__).parent / part):
            known |= _words_in(message.string) - _words_in(message.id)
    return {word.lower() for word in known}


def foreign_words(html, language, world):
    """What a page says or has read aloud that is in none of its language's catalogues."""
    reader = _Reader(language)
    reader.feed(html)
    text = " ".join(reader.texts)
    for value in (ADDRESS, *NAMES, *world.values()):
        if isinstance(value, str) and not value.isdigit():
            text = text.replace(value, " ")
    return {word for word in words(text) if word.lower() not in _known_words(language)}


class _Reader(HTMLParser):
    """Leaves out code, and whatever is marked as being in another language."""

    SPOKEN = ("alt", "aria-label", "aria-description", "placeholder", "title")
    NOT_WORDS = ("script", "style", "code", "pre", "kbd", "textarea")

    def __init__(self, language):
        super().__init__()
        self.language = language
        self.texts = []
        self.skipping = []

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if self.skipping:
            self.skipping += [tag] * (tag == self.skipping[0])
        elif tag != "html" and attributes.get("lang", self.language) != self.language:
            self.skipping = [tag]
        else:
            self.texts += [attributes.get(name) or "" for name in self.SPOKEN]
            if attributes.get("name") == "description":
                self.texts.append(attributes.get("content") or "")
            if tag == "input" and attributes.get("type") == "submit":
                self.texts.append(attributes.get("value") or "")
            if tag in self.NOT_WORDS:
                self.skipping = [tag]

    def handle_endtag(self, tag):
        if tag in self.skipping:
            self.skipping.pop()

    def handle_data(self, data):
        if not self.skipping:
            self.texts.append(data)
