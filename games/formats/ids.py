"""Position IDs of every kind."""

from urllib.parse import unquote

from . import ogid, xgid
from .gnubg_id import read_gnubg_id, write_gnubg_id
from .mat.text import plain_lines
from .ogid import read_ogid
from .setup import Setup
from .xgid import read_xgid, write_xgid

__all__ = ["Setup", "read_id", "write_gnubg_id", "write_xgid"]

_DASHES = str.maketrans({"–": "--", "—": "---"})
"""Blogs and forums typeset the runs of hyphens in an XGID."""


def read_id(text: str) -> Setup:
    """Read an XGID, an OGID or a GNUBG ID, wherever it stands in a text or a web address."""
    text = unquote("\n".join(plain_lines(text)))
    for spelling in (text, text.translate(_DASHES)):
        if xgid.PATTERN.search(spelling):
            return read_xgid(spelling)
    return read_ogid(text) if ogid.PATTERN.search(text) else read_gnubg_id(text)
