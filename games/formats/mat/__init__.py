"""Match files in the `.mat` format, as `docs/match-files.md` describes it.

Reading has three stages: `text` decodes, `sheet` finds the games and their cells,
and `reader` plays them through.
"""

from .reader import ReadMatch, read_match
from .text import MAX_BYTES, decode
from .writer import write_match

__all__ = ["MAX_BYTES", "ReadMatch", "decode", "read_match", "write_match"]
