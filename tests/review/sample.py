"""A short match full of blunders, and ways to grade and read it."""

import re
from html import unescape

from games.formats.mat import read_match
from games.services import grading
from games.services.imports import import_match

# Ada misplays her 3-1, Bo doubles far too early, and Ada drops. In the second game Bo misplays
# 6-1 and Ada doubles, to a drop.
SHORT_MATCH = """
 5 point match

 Game 1
 Ada : 0                        Bo : 0
  1) 31: 6/3 6/5                Doubles => 2
  2)  Drops                     Wins 1 point

 Game 2
 Ada : 0                        Bo : 1
  1)                            61: 8/2 6/5
  2)  Doubles => 2              Drops
      Wins 1 point
"""


def imported(uploader, text=SHORT_MATCH):
    return import_match(read_match(text), uploader)


def grade_all():
    while grading.grade_next():
        pass


def words(markup):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())
