from django.utils.translation import gettext_lazy as _

from tutorial.course import facts
from tutorial.course.choices import numbers
from tutorial.course.exercises import Question
from tutorial.course.lesson import StrategyLesson
from tutorial.course.parts import Summary, Table, Text
from tutorial.course.problems import BestPlay
from tutorial.course.scenes import scene

_COUNT = _("It is your opponent’s turn. How many of the 36 rolls hit your blot?")

LESSON = StrategyLesson(
    slug="shots",
    title=_("Counting shots"),
    summary=_("How likely a blot is to be hit, and where to leave one."),
    parts=(
        Text(
            _(
                "Two dice can fall in 36 ways. A roll such as 6-1 counts twice, since either die "
                "can be the 6, and a roll such as 3-3 counts once. A chance to hit a blot is a "
                "*shot*, and you measure it by counting the rolls that hit."
            )
        ),
        Text(
            _(
                "Any one number appears in 11 of the rolls. So for a *direct shot*, one that a "
                "single die can hit, start with 11. Then add the rolls whose dice add up to the "
                "distance, and do not forget the doublets."
            )
        ),
        Question(
            slug="direct",
            task=_COUNT,
            hint=_(
                "It is 4 pips away. Count every roll with a 4, and then the other ways to get "
                "there."
            ),
            why=_("There are 11 rolls with a 4. Add 3-1 twice, 2-2 and 1-1, and you have 15."),
            rule=_(
                "Count the rolls with a 4 and the combinations too. Even 1-1 gets there, with its "
                "four moves."
            ),
            state=scene("11 6x4 5x4 4x3 3x3", "18 6x4 5x3 4x3 3x2 2x2"),
            fact=facts.rolls_that_hit_you,
            choices=numbers(6, 11, 13, 15),
        ),
        Text(
            _(
                "A blot that is farther away than one die can reach gives only an *indirect "
                "shot*. See how sharply the risk falls there."
            )
        ),
        Table(
            _("How many of the 36 rolls hit, if no made point is in the way."),
            (_("Distance"), _("Rolls")),
            tuple(enumerate((11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3), 1)),
        ),
        Text(
            _(
                "Your own points help. A combination hits only if your opponent can land "
                "somewhere on the way."
            )
        ),
        Question(
            slug="blocked",
            task=_COUNT,
            hint=_("It is 7 pips away. Try 6-1, 5-2 and 4-3, each in both orders."),
            why=_("Your points block 5-2 and 4-3. Only 6-1 is left, which is 2 rolls."),
            rule=_("A combination does not count if both of its stopping points are blocked."),
            state=scene("8 6x4 5x4 4x3 3x3", "24 6x4 5x3 4x3 3x2 2x2"),
            fact=facts.rolls_that_hit_you,
            choices=numbers(0, 2, 4, 6),
        ),
        Text(
            _(
                "When two different numbers hit directly, start with 20 rolls, because two of "
                "them contain both numbers and must not be counted again. Such a double shot hits "
                "more often than it misses."
            )
        ),
        Question(
            slug="double-shot",
            task=_COUNT,
            hint=_(
                "One enemy checker needs a 3, and the other a 5. Then look for combinations with "
                "neither number."
            ),
            why=_(
                "A 3 or a 5 comes in 20 rolls. Add 2-1 and 4-1, twice each, and 1-1, and you have "
                "25."
            ),
            rule=_(
                "Count each roll once, even if it hits in two ways, and remember the combinations."
            ),
            state=scene("13 6x4 5x4 4x3 3x3", "17 15 6x4 5x3 4x3 3x3"),
            fact=facts.rolls_that_hit_you,
            choices=numbers(20, 22, 25, 29),
        ),
        Text(
            _(
                "Now put the counting to use. When you must leave a blot, keep it out of direct "
                "range if you can. If you cannot, move it closer: within direct range, a near "
                "blot is hit by fewer combinations than a far one."
            )
        ),
        BestPlay(
            slug="stay-far",
            task=_("No play of this 5-4 is safe. Leave as few shots as you can."),
            hint=_("One checker can reach safety. How far from the enemy is the other?"),
            why=_("After 11/2, your blot is 7 pips away, and only 6 rolls hit it."),
            state=scene("11x2 3x3 2x6 1x4", "21 10 6x2 5x2 4x3 3x3 2 1x2", dice=(5, 4)),
            answers=("11/2",),
            traps={"11/7 11/6": _("That leaves two blots in direct range, and 21 rolls hit.")},
        ),
        BestPlay(
            slug="come-closer",
            task=_("The 6 forces you to leave a direct shot. Choose the best 1."),
            hint=_("Count the shots with your blot on the 8 point, and then on the 7 point."),
            why=_(
                "On the 7 point, only the 11 rolls with a 4 hit. Your points block every "
                "combination."
            ),
            state=scene("8x2 6x4 5x3 4x3 2x3", "22x2 6x3 5x3 4x3 3x2 2x2", dice=(6, 1)),
            answers=("8/7 8/2",),
            traps=dict.fromkeys(
                ("8/1", "8/2 6/5", "8/2 5/4"),
                _(
                    "On the 8 point your blot is hit by a 5 and also by 4-1, which is 13 rolls. "
                    "You can leave fewer."
                ),
            ),
        ),
        Summary(
            (
                _(
                    "A direct shot hits between 11 and 17 times in 36. An indirect one hits 6 "
                    "times at most."
                ),
                _("Stay out of direct range. If you cannot, come close."),
            )
        ),
    ),
)
