from django.utils.translation import gettext_lazy as _

from games.rules.position import BAR
from tutorial.course import facts
from tutorial.course.choices import numbers
from tutorial.course.exercises import Goal, Play, Question
from tutorial.course.lesson import Lesson
from tutorial.course.parts import Diagram, Text
from tutorial.course.scenes import scene

LESSON = Lesson(
    slug="hitting",
    title=_("Hitting and entering"),
    summary=_("Send a checker back to the start, and return from the bar."),
    parts=(
        Text(
            _(
                "A checker alone on a point is a *blot*. Land on it and you *hit* it: it goes to "
                "the bar and must start its journey again."
            )
        ),
        Play(
            slug="hit",
            task=_("Hit the blot with this 6-2."),
            hint=_("It is six points away from your 24 point."),
            why=_("It was nearly home, and now it is on the bar."),
            state=scene(theirs={24: 2, 13: 4, 8: 3, 7: 1, 6: 5}, dice=(6, 2)),
            goal=Goal(_("That is legal, but the blot on the 18 point is still there."), hits=1),
        ),
        Text(
            _(
                "Your checkers on the bar must all *enter* before anything else moves. They come "
                "into your opponent’s home board: a 1 enters on 24, a 2 on 23, and so on, if the "
                "point is open."
            )
        ),
        Diagram(
            _("Here a 1, 2 or 3 enters. The points of the other three numbers are blocked."),
            scene({BAR: 1, 13: 5, 8: 4, 6: 5}, {24: 2, 13: 3, 8: 2, 6: 4, 5: 2, 4: 2}),
            marks=(24, 23, 22),
        ),
        Text(
            _(
                "Once the last one is in, play what is left of the roll with any checker. While "
                "one is still on the bar, you can move nothing else."
            )
        ),
        Play(
            slug="enter-and-play-on",
            task=_("Enter with this 5-2, then play the other die."),
            hint=_("Only the 2 enters. After it, the 5 can go from 13 to 8."),
            why=_(
                "The 5 could not enter, but once you are in you must play it like any other die."
            ),
            state=scene(
                {BAR: 1, 13: 5, 8: 4, 6: 5}, {24: 2, 13: 3, 8: 2, 6: 4, 5: 2, 4: 2}, dice=(5, 2)
            ),
        ),
        Play(
            slug="two-on-the-bar",
            task=_("You have two checkers on the bar and roll 6-3. Play what you can."),
            hint=_("Tap your checkers on the bar. The 3 enters on the 22 point."),
            why=_("One enters. The other is still on the bar, so the 6 is lost."),
            state=scene(
                {BAR: 2, 13: 5, 8: 3, 6: 5}, {24: 2, 13: 3, 8: 2, 6: 4, 5: 2, 4: 2}, dice=(6, 3)
            ),
        ),
        Question(
            slug="closed-board",
            task=_("How many of a die’s six numbers let you enter here?"),
            hint=_("Count the open points from 19 to 24."),
            why=_("This is a closed board. You wait until your opponent opens a point."),
            rule=_("You cannot enter on a point with two or more enemy checkers."),
            state=scene(
                {BAR: 1, 8: 3, 6: 5, 5: 3, 4: 3}, {13: 3, 6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2}
            ),
            fact=facts.numbers_that_play,
            choices=numbers(0, 1, 6),
        ),
    ),
)
