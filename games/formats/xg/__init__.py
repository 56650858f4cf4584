"""eXtreme Gammon's `.xg` matches and `.xgp` positions, which are read and never written.

`container` unpacks the records, `records` names their fields, and `reader` plays them through.
"""

from .container import is_xg
from .reader import read_xg

__all__ = ["is_xg", "read_xg"]
