from django.utils.translation import gettext_lazy as _

from tutorial.course.lesson import StrategyLesson
from tutorial.course.parts import Diagram, Summary, Text
from tutorial.course.problems import BestPlay
from tutorial.course.scenes import scene

LESSON = StrategyLesson(
    slug="points",
    title=_("Builders and points"),
    summary=_("Which points are worth having, and how to get them."),
    parts=(
        Text(
            _(
                "A point that you make does three jobs: it blocks your opponent, it gives your "
                "other checkers a safe place to land and, if it is in your home board, it makes "
                "entering harder. The 5 point does all three best. After it come the 4 and 7 "
                "points."
            )
        ),
        Diagram(
            _("The three marked points would join your 8 and 6 points into a wall."),
            scene(),
            marks=(7, 5, 4),
        ),
        BestPlay(
            slug="five-point",
            task=_("This 6-1 can make two different points. Choose one."),
            hint=_("Use the checker on the 11 point."),
            why=_(
                "11/5 6/5 makes your best point, tidies up a blot and takes a checker from the "
                "crowded 6 point."
            ),
            state=scene("24x2 13x4 11 8x3 6x5", "24x2 13x4 8x4 6x5", dice=(6, 1)),
            answers=("11/5 6/5",),
            traps={
                "13/7 8/7": _(
                    "The 7 point blocks, but it is outside your home board, so it stops nobody "
                    "from entering."
                )
            },
        ),
        Text(
            _(
                "Points work best side by side. Checkers never move backwards, so those that you "
                "put on your 1 or 2 point can never help to block again."
            )
        ),
        BestPlay(
            slug="not-too-deep",
            task=_("Make the better point with 6-4."),
            hint=_("Which new point is closest to those that you already have?"),
            why=_("The 4 point works together with your 6 and 8 points, and you leave no blot."),
            state=scene("24x2 13x4 10 8x3 6x5", "24x2 13x4 8x4 6x5", dice=(6, 4)),
            answers=("10/4 8/4",),
            traps={
                "8/2 6/2": _(
                    "The 2 point is too far from your other points to form a wall with them."
                )
            },
        ),
        Text(
            _(
                "In both positions, an extra checker gave you the better choice. Such a checker "
                "is a *builder*. Doublets aside, only 3-1 makes your 5 point at the start. With "
                "builders on the 9 and 10 points as well, 4-1, 4-3, 5-1, 5-3 and 5-4 make it too."
            )
        ),
        BestPlay(
            slug="builders",
            task=_("This 3-2 makes no point. Prepare to make one next turn."),
            hint=_("Builders are most useful on different points, out of direct range."),
            why=_(
                "Two new builders aim at your 7, 5 and 4 points, and only 7 rolls hit one of them."
            ),
            state=scene("24x2 13x5 8x2 6x4 3x2", "24x2 13x3 8x3 6x5 3x2", dice=(3, 2)),
            answers=("13/11 13/10",),
            traps={
                "13/8": _(
                    "That is safe for now, but it leaves you few rolls that make a good point."
                )
            },
        ),
        BestPlay(
            slug="point-before-safety",
            task=_("Your builders have survived. Play 4-1."),
            hint=_("A good point lasts all game, and is worth a small risk."),
            why=_(
                "You make the 5 point. The blot that remains is hit by only 3 rolls, and is a "
                "builder for the next point."
            ),
            state=scene("24x2 13x3 10 9 8x3 6x5", "24x2 13x5 8x2 6x4 5x2", dice=(4, 1)),
            answers=("9/5 6/5",),
            traps={
                "13/9 10/9": _(
                    "That hides both blots, but you brought them here to make a better point than "
                    "this."
                )
            },
        ),
        Text(
            _(
                "The quickest way to make a point is to *slot* it: put one checker there, and "
                "cover it next turn. You risk a direct shot, so it suits positions in which a hit "
                "would cost you little. Take that checker from a tall stack, where it is a *spare "
                "checker* with nothing to do."
            )
        ),
        BestPlay(
            slug="slot",
            task=_("You are behind in the race, with three checkers back. Play 5-1."),
            hint=_("Make a point with the 5, and start another with the 1."),
            why=_(
                "You need points quickly, to hold your opponent’s last back checker. With a safe "
                "point of your own on that side, one more hit would not hurt much."
            ),
            state=scene("23 20 18 13x4 8x3 6x5", "24 13x5 8x4 6x5", dice=(5, 1)),
            answers=("23/18 6/5",),
            traps={
                "23/18 8/7": _(
                    "The idea is right, but that starts a weaker point, and uses the only spare "
                    "checker on your 8 point."
                )
            },
        ),
        Summary(
            (
                _("Make your 5 point first, and then the points next to it."),
                _("Spread your spare checkers as builders, rather than stacking them."),
                _("Keep checkers off your lowest points for as long as you can."),
            )
        ),
    ),
)
