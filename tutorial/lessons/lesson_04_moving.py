from django.utils.translation import gettext_lazy as _

from tutorial.course.exercises import Goal, Play
from tutorial.course.lesson import Lesson
from tutorial.course.parts import Diagram, Text
from tutorial.course.scenes import scene

LESSON = Lesson(
    slug="moving",
    title=_("Moving"),
    summary=_("Two dice, blocked points and doublets."),
    parts=(
        Text(
            _(
                "The two dice are two separate moves, in either order. You may land on any *open "
                "point*: an empty one, one of yours, or one with a single enemy checker. Two or "
                "more enemy checkers make it a *blocked point*. You can jump over anything."
            )
        ),
        Diagram(_("The four marked points are blocked for you."), scene(), marks=(19, 17, 12, 1)),
        Play(
            slug="two-checkers",
            task=_("Play 5-3 with two different checkers from the 13 point."),
            hint=_("One goes to the 8 point, the other to the 10 point."),
            why=_("One die for each checker."),
            state=scene(dice=(5, 3)),
            goal=Goal(
                _("That is legal, but here both checkers should leave the 13 point."),
                hold={10: 1, 8: 4},
            ),
        ),
        Text(
            _("One checker may use both dice, if the point where it stops in between is open too.")
        ),
        Play(
            slug="one-checker",
            task=_("With 6-5, run one checker from the 24 point to the 13 point."),
            hint=_("The 5 would land on a blocked point, so start with the 6."),
            why=_("It stops on 18, which is open. The other way, by 19, is blocked."),
            state=scene(dice=(6, 5)),
            goal=Goal(_("That is legal, but no checker has reached the 13 point."), hold={13: 6}),
        ),
        Text(_("Two equal dice are *doublets*: you play that number four times.")),
        Play(
            slug="doublets",
            task=_("With 3-3, bring two checkers from the 13 point to the 7 point."),
            hint=_("Each checker moves twice, by way of the 10 point."),
            why=_("Four moves of three. Now that point is blocked for your opponent."),
            state=scene(dice=(3, 3)),
            goal=Goal(_("That is legal, but the 7 point needs two checkers."), hold={7: 2}),
        ),
    ),
)
