"""What a player may be called, and when two names are the same."""

import re
import unicodedata
from collections.abc import Iterator

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

SHORTEST = 2
LONGEST = 20
LONGEST_READ = 2000
"""Typed text is cut here, since a huge run of accents would take minutes to normalise."""

# Latin letters only, less those that pass for others: a Cyrillic "а" must not stand in for "a".
_CHARACTER = r"(?:(?![ıĸſ×÷])[0-9A-Za-zÀ-žȘ-ț])"
_SHAPE = re.compile(rf"{_CHARACTER}+(?:[ ._'-]{_CHARACTER}+)*")
_LOOK_ALIKES = str.maketrans("l10345øłđ", "iioeasoid")
# Phones curl an apostrophe and lengthen a dash as they are typed.
_AS_TYPED = str.maketrans("’‘ʼ´`‐‑–", "'''''---")
_AI_WORDS = {"ai", "ia", "aa", "bot"}


def tidy(name: str) -> str:
    typed = name[:LONGEST_READ].translate(_AS_TYPED)
    return " ".join(unicodedata.normalize("NFKC", typed).split())


def key(name: str) -> str:
    """Names with one key are the same name."""
    return tidy(tidy(name).casefold())


def validate(name: str) -> None:
    name = tidy(name)
    if not SHORTEST <= len(name) <= LONGEST:
        message = _("A name has from %(shortest)s to %(longest)s characters.")
        raise ValidationError(message, "length", {"shortest": SHORTEST, "longest": LONGEST})
    if not _SHAPE.fullmatch(name):
        raise ValidationError(
            _("Use Latin letters and digits, with one space, dot or dash between words."), "shape"
        )
    if _is_reserved(name):
        raise ValidationError(
            _("That name could be mistaken for the AI or the site. Choose another."), "reserved"
        )


def _is_reserved(name: str) -> bool:
    if _AI_WORDS & set(re.split(r"[ ._'-]", name.casefold())):
        return True
    reserved = "|".join(_outline(each) for each in _reserved_names())
    mark = f"(?:{'|'.join(_AI_WORDS)})?"
    return any(
        re.fullmatch(f"{mark}(?:{reserved}){mark}", _outline(each))
        for each in (name, name.rstrip("0123456789"))
    )


def _reserved_names() -> Iterator[str]:
    yield "Tavlino"
    levels = import_string(settings.AI_LEVEL_NAMES).values()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            names = [str(level) for level in levels] + [_("Former player")]
        yield from names


def _outline(name: str) -> str:
    """What a hasty reader sees: no case, accents or separators, and "1" for "l"."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_LOOK_ALIKES)
    return "".join(filter(str.isalnum, letters)).replace("rn", "m")


def shown(name: str, *, is_bot: bool) -> str:
    """No name can contain a bracket, and the word is the same in all the site's languages."""
    return f"{name} (bot)" if is_bot else name
