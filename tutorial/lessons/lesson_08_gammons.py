from django.utils.translation import gettext_lazy as _

from tutorial.course import facts
from tutorial.course.choices import RESULTS
from tutorial.course.exercises import Question
from tutorial.course.lesson import Lesson
from tutorial.course.parts import Text
from tutorial.course.scenes import scene

LESSON = Lesson(
    slug="gammons",
    title=_("Single, gammon and backgammon"),
    summary=_("A win is worth one, two or three points."),
    parts=(
        Text(
            _(
                "When you bear off your last checker, look at your opponent’s. If at least one is "
                "off, you win a *single game*: 1 point."
            )
        ),
        Text(
            _(
                "If none is off, it is a *gammon*: 2 points. If none is off and one is still on "
                "the bar or in your home board, it is a *backgammon*: 3 points."
            )
        ),
        Question(
            slug="none-off",
            task=_("You have just won. What is this game worth?"),
            hint=_("Look at your opponent’s tray, then at your home board."),
            why=_(
                "A gammon. Your opponent’s checker on your 7 point got out of your home board "
                "just in time."
            ),
            rule=_("Your opponent has no checker off, and none on the bar or in your home board."),
            state=scene({}, {18: 1, 8: 2, 6: 4, 5: 3, 4: 3, 3: 2}),
            fact=facts.points_won,
            choices=RESULTS,
        ),
        Question(
            slug="one-off",
            task=_("And this one?"),
            hint=_("Look at your opponent’s tray, then at your home board."),
            why=_("One checker off is enough to avoid the gammon."),
            rule=_("Your opponent has borne off a checker."),
            state=scene({}, {6: 5, 5: 4, 4: 3, 3: 2}),
            fact=facts.points_won,
            choices=RESULTS,
        ),
        Question(
            slug="left-behind",
            task=_("And this last one?"),
            hint=_("Look at your opponent’s tray, then at your home board."),
            why=_("A backgammon: the rarest and largest win."),
            rule=_("Your opponent has no checker off, and one is still in your home board."),
            state=scene({}, {23: 1, 6: 4, 5: 4, 4: 3, 3: 3}),
            fact=facts.points_won,
            choices=RESULTS,
        ),
    ),
)
