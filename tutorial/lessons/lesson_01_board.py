from django.utils.translation import gettext_lazy as _

from games.rules.position import BAR, HOME, OFF
from tutorial.course.exercises import Find
from tutorial.course.lesson import Lesson
from tutorial.course.parts import Diagram, Text
from tutorial.course.scenes import scene

LESSON = Lesson(
    slug="board",
    title=_("The aim and the board"),
    summary=_("Where the checkers go, and what each part is called."),
    parts=(
        Text(
            _(
                "Backgammon is a race for two. You have 15 *checkers|checker*, here the light "
                "ones. Bring them all home, then take them off the board. Whoever does it first "
                "wins."
            )
        ),
        Text(
            _(
                "The 24 triangles are *points|point*, in four *quadrants|quadrant* of six points "
                "each. The strip down the middle is the *bar*. Points 1 to 6 are your *home "
                "board*, and your opponent’s faces it."
            )
        ),
        Diagram(
            _("The four quadrants, with both home boards tinted."),
            scene(),
            homes=True,
            quadrants={
                1: _("Your home"),
                2: _("Outer board"),
                3: _("Outer board"),
                4: _("Opponent’s home"),
            },
        ),
        Diagram(
            _("Your checkers follow a horseshoe, from 24 down to 1. They never move backwards."),
            scene(),
            path=True,
        ),
        Find(
            slug="home",
            task=_("Tap any point of your home board."),
            hint=_("It is the quadrant with the lowest numbers."),
            why=_("Points 1 to 6 are where all your checkers are heading."),
            state=scene(),
            points=tuple(range(HOME, OFF, -1)),
        ),
        Text(
            _(
                "Your opponent runs the opposite way and counts from the other end: your 24 is "
                "their 1."
            )
        ),
        Diagram(
            _("The same board, with your opponent’s numbers."),
            scene(),
            homes=True,
            their_numbers=True,
        ),
        Find(
            slug="their-six",
            task=_("Tap the point that your opponent calls 6."),
            hint=_("The two numbers of a point always add up to 25."),
            why=_("Their 6 is your 19, straight across from your own 6."),
            state=scene(),
            points=(BAR - 6,),
        ),
    ),
)
