"""Position IDs of either kind."""

from . import xgid
from .gnubg_id import read_gnubg_id, write_gnubg_id
from .setup import Setup
from .xgid import read_xgid, write_xgid

__all__ = ["Setup", "read_id", "write_gnubg_id", "write_xgid"]


def read_id(text: str) -> Setup:
    """Read an XGID or a GNUBG ID, also from within the diagram that those programs copy."""
    return read_xgid(text) if xgid.PATTERN.search(text) else read_gnubg_id(text)
