from django.utils.translation import gettext_lazy as _

from tutorial.course import facts
from tutorial.course.choices import numbers
from tutorial.course.exercises import Goal, Play, Question
from tutorial.course.lesson import Lesson
from tutorial.course.parts import Diagram, Text
from tutorial.course.scenes import scene

LESSON = Lesson(
    slug="strategy",
    title=_("Basic strategy"),
    summary=_("Safety, making points, the race and the best openings."),
    parts=(
        Text(
            _(
                "Checkers are safe in pairs. A blot is in most danger when an enemy checker that "
                "has yet to pass it is six points away or fewer."
            )
        ),
        Play(
            slug="safety",
            task=_("Bring your back checker to safety with this 6-4."),
            hint=_("Play the 4 first, then the 6 with the same checker."),
            why=_("Nothing can hit you now, and you are well ahead."),
            state=scene(
                {18: 1, 8: 2, 6: 4, 5: 3, 4: 3, 3: 2}, {13: 3, 8: 3, 6: 4, 5: 3, 4: 2}, dice=(6, 4)
            ),
            goal=Goal(_("That is legal, but your back checker can still be hit."), hold={8: 3}),
        ),
        Text(
            _(
                "Two checkers together *make a point*, which blocks your opponent. Several such "
                "points in a row are a *prime*. The best ones to make early are your 5, 4 and 7 "
                "points."
            )
        ),
        Play(
            slug="best-opening",
            task=_("3-1 is the best opening roll. Make a point with it."),
            hint=_("One checker comes from the 8 point and one from the 6 point."),
            why=_("The 5 point is yours, with no blot left behind."),
            state=scene(dice=(3, 1)),
            goal=Goal(_("That is legal, but it makes no new point."), hold={5: 2}),
        ),
        Text(
            _(
                "Four more openings to remember: 4-2 makes your 4 point, 6-1 your 7 point and 5-3 "
                "your 3 point. With 6-5, run from 24 to 13."
            )
        ),
        Diagram(
            _("An opening 6-1 builds three points in a row."),
            scene(dice=(6, 1)),
            arrows=((13, 7), (8, 7)),
        ),
        Text(
            _(
                "Add up the point numbers of all your checkers to get your *pip count*: the "
                "distance left. The lower count leads the *race*. When you lead, run for home. "
                "When you trail, stay back and wait for a hit."
            )
        ),
        Question(
            slug="pip-count",
            task=_("What is your pip count here?"),
            hint=_("Add 6, 4, 4 and 1."),
            why=_(
                "You have 15 pips to go and your opponent 19, so you lead. During play, the count "
                "is shown for you."
            ),
            rule=_("Each checker counts the number of its point."),
            state=scene({6: 1, 4: 2, 1: 1}, {5: 2, 3: 3}),
            fact=facts.pip_count,
            choices=numbers(4, 11, 15),
        ),
    ),
)
