from typing import NamedTuple

from tutorial.course.parts import Diagram, Table
from tutorial.course.words import Words


class Rule(NamedTuple):
    title: Words
    words: Words
    example: Diagram | Table
    """Its caption tells the example. The printed page leaves both out."""
