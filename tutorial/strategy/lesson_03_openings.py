from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from tutorial.course.lesson import StrategyLesson
from tutorial.course.parts import Summary, Table, Text
from tutorial.course.problems import BestPlay
from tutorial.course.scenes import scene

_SPLIT_HINT = _("Bring one checker down from the midpoint, and move one back checker.")

LESSON = StrategyLesson(
    slug="openings",
    title=_("The fifteen opening rolls"),
    summary=_("Three ideas that tell you how to start every game."),
    parts=(
        Text(
            _(
                "A game never opens with doublets, so there are only 15 opening rolls. You need "
                "not learn them by heart, because three ideas cover them all. The first is this: "
                "if the roll makes a good point, make it. That settles 3-1, 4-2, 5-3 and 6-1."
            )
        ),
        BestPlay(
            slug="six-one",
            task=_("You open with 6-1."),
            hint=_("Fill the gap between your 8 and 6 points."),
            why=_(
                "13/7 8/7 gives you three points in a row, and your opponent’s back checkers can "
                "no longer move a 6."
            ),
            state=scene(dice=(6, 1)),
            answers=("13/7 8/7",),
            traps={
                "13/6": _("That is safe, but a sixth checker on the 6 point blocks nothing new.")
            },
        ),
        BestPlay(
            slug="five-three",
            task=_("You open with 5-3."),
            hint=_("Dice that differ by two make a point from your 8 and 6 points."),
            why=_(
                "The 3 point is a little deep, but every point in your home board makes it harder "
                "for your opponent to enter."
            ),
            state=scene(dice=(5, 3)),
            answers=("8/3 6/3",),
        ),
        Text(
            _(
                "The second idea is to free your *back checkers|back-checker* before your "
                "opponent builds a wall in front of them. One roll does half of that job at once."
            )
        ),
        BestPlay(
            slug="six-five",
            task=_("You open with 6-5."),
            hint=_("One back checker can run all the way to safety."),
            why=_("24/13 brings one checker to safety, and puts you 11 pips ahead in the race."),
            state=scene(dice=(6, 5)),
            answers=("24/13",),
            traps={
                "24/18 13/8": _(
                    "That leaves the checker open to attack, when it could have gone on to safety."
                )
            },
        ),
        Text(
            _(
                "The third idea covers the other 10 rolls: use one die on each side of the board. "
                "Bring a checker down from the midpoint, where it can help to make points, and "
                "*split* your back checkers, so that they aim at more of the board. Play the "
                "larger die from the midpoint, and split with the smaller."
            )
        ),
        BestPlay(
            slug="four-one",
            task=_("You open with 4-1."),
            hint=_SPLIT_HINT,
            why=_(
                "Only 6 rolls hit the blot on the 9 point. If it survives, many more of your "
                "rolls will make a good point."
            ),
            state=scene(dice=(4, 1)),
            answers=("24/23 13/9",),
            traps={
                "13/8": _(
                    "That is safe, but it prepares nothing. The start is the cheapest time to "
                    "take a risk, while your opponent has only one point at home."
                )
            },
        ),
        BestPlay(
            slug="five-one",
            task=_("You open with 5-1."),
            hint=_SPLIT_HINT,
            why=_(
                "The small split risks little. Your opponent does not want to spend checkers so "
                "deep at home just to hit you."
            ),
            state=scene(dice=(5, 1)),
            answers=("24/23 13/8",),
            traps={
                "13/7": _(
                    "That puts a blot 6 pips from your opponent’s back checkers, where 17 rolls "
                    "hit it."
                )
            },
        ),
        Text(
            _(
                "With a 6, do it the other way round. A 6 from the midpoint would land in direct "
                "range, so play it with a back checker, and bring the smaller die down."
            )
        ),
        BestPlay(
            slug="six-two",
            task=_("You open with 6-2."),
            hint=_SPLIT_HINT,
            why=_(
                "If you are hit on the 18 point, you lose only 7 pips, and often hit back. If "
                "not, you may make that point or run."
            ),
            state=scene(dice=(6, 2)),
            answers=("24/18 13/11",),
            traps={
                "24/16": _(
                    "The runner stops in direct range of your opponent’s midpoint, and nothing is "
                    "prepared on your own side."
                )
            },
        ),
        Table(
            _("All the opening rolls. A play in the last column is about as good."),
            (
                pgettext_lazy("two dice", "Roll"),
                pgettext_lazy("whole turn", "Play"),
                _("Also good"),
            ),
            (
                ("3-1", "8/5 6/5", ""),
                ("4-2", "8/4 6/4", ""),
                ("5-3", "8/3 6/3", ""),
                ("6-1", "13/7 8/7", ""),
                ("6-5", "24/13", ""),
                ("2-1", "24/23 13/11", "13/11 6/5"),
                ("4-1", "24/23 13/9", ""),
                ("5-1", "24/23 13/8", ""),
                ("3-2", "24/21 13/11", "24/22 13/10"),
                ("5-2", "24/22 13/8", "13/11 13/8"),
                ("4-3", "24/21 13/9", "13/10 13/9"),
                ("5-4", "24/20 13/8", "13/9 13/8"),
                ("6-2", "24/18 13/11", ""),
                ("6-3", "24/18 13/10", "24/15"),
                ("6-4", "24/18 13/9", "8/2 6/2"),
            ),
        ),
        Summary(
            (
                _("Make a point with 3-1, 4-2, 5-3 and 6-1."),
                _("Run with 6-5."),
                _("With any other roll, split and bring a checker down."),
            )
        ),
    ),
)
