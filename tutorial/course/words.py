"""A text that is translated when it is shown, and the terms that are marked in it."""

import re
from typing import TYPE_CHECKING

from django.utils.text import slugify

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Words
else:
    Words = str

__all__ = ["MARKED_TERM", "Words", "term_key"]

MARKED_TERM = re.compile(r"(?<!\w)\*(?P<words>\w[^*|]*)(?:\|(?P<key>[a-z-]+))?\*")
"""`*blot*`, or `*golpeas|hit*` where the words are not the glossary's English term.

The asterisk of a hit, as in `13/7*`, follows a digit and so opens nothing.
"""


def term_key(marked: re.Match[str]) -> str:
    return marked["key"] or slugify(marked["words"])
