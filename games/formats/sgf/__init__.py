"""GNU Backgammon's `.sgf` matches and positions. White is seat 0."""

from .reader import match_starts, read_sgf
from .trees import is_sgf
from .writer import write_sgf

__all__ = ["is_sgf", "match_starts", "read_sgf", "write_sgf"]
