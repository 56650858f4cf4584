"""An entrant's name is whatever a director or a guest writes on the list."""

import unicodedata

from accounts.names import LONGEST_READ

from .models.entrants import LONGEST_NAME
from .refusals import ClubError, Reason


def tidy(text: str) -> str:
    """One line, without the characters that are invisible or that reorder their neighbours."""
    letters = unicodedata.normalize("NFC", " ".join(text.split())[:LONGEST_READ])
    return " ".join("".join(c for c in letters if c.isprintable()).split())


def checked(text: str) -> str:
    if not 0 < len(name := tidy(text)) <= LONGEST_NAME:
        raise ClubError(Reason.BAD_NAME, most=LONGEST_NAME)
    return name
