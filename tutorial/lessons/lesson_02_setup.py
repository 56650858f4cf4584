from django.utils.translation import gettext_lazy as _

from tutorial.course.exercises import Place
from tutorial.course.lesson import Lesson
from tutorial.course.parts import Diagram, Text
from tutorial.course.scenes import scene

LESSON = Lesson(
    slug="setup",
    title=_("Setting up"),
    summary=_("Build the starting position yourself."),
    parts=(
        Text(
            _(
                "Every game starts with the same four stacks: two, five, three and five checkers. "
                "Each tap on a point places one."
            )
        ),
        Place(
            slug="back-checkers",
            task=_("Place two checkers on the point farthest from home."),
            hint=_("Tap the 24 point twice."),
            why=_("These two, on the 24 point, have the whole board to cross."),
            points=(24,),
        ),
        Place(
            slug="midpoint",
            task=_("Now five on the 13 point."),
            hint=_("It is at the other end of the top row."),
            why=_("The 13 point is halfway round, so it is called the midpoint."),
            points=(13,),
            filled=(24,),
        ),
        Place(
            slug="near-home",
            task=_("Finish with three on the 8 point and five on the 6 point."),
            hint=_("Both are in the bottom row, one on each side of the bar."),
            why=_("That makes all 15."),
            points=(8, 6),
            filled=(24, 13),
        ),
        Text(
            _(
                "Your opponent does the same from the other side, so each of your stacks faces an "
                "equal one."
            )
        ),
        Diagram(_("The starting position."), scene()),
    ),
)
