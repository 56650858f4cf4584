from django.utils.translation import gettext_lazy as _

from tutorial.course.lesson import StrategyLesson
from tutorial.course.parts import Summary, Text
from tutorial.course.problems import BestPlay
from tutorial.course.scenes import scene

LESSON = StrategyLesson(
    slug="bearing-off-well",
    title=_("Bearing off well"),
    summary=_("Waste no pips in a race, and leave no blots under fire."),
    parts=(
        Text(
            _(
                "You cannot bear off until every checker is home. So in a race, use each die on a "
                "checker that is still outside, and bring it in no deeper than you must. Moving "
                "checkers that are already home can wait."
            )
        ),
        BestPlay(
            slug="bring-them-in",
            task=_("Three checkers are still outside. Play 6-2."),
            hint=_("How many can you bring home?"),
            why=_(
                "Two checkers come home. Next turn one die brings in the last, and the other can "
                "bear off."
            ),
            state=scene("7x3 6x4 5 4x3 3x2 2x2", "16 7 6x3 5x2 4x5 3x2 2", dice=(6, 2)),
            answers=("7/5 7/1",),
            traps={
                "7/1 6/4": _(
                    "That leaves two checkers outside, so your whole next roll goes on bringing "
                    "them in."
                )
            },
        ),
        Text(
            _(
                "Once you are bearing off with no contact, the rule is simple: if a die can take "
                "a checker off, take it off. The exceptions are so rare and so small that you can "
                "ignore them."
            )
        ),
        BestPlay(
            slug="take-them-off",
            task=_("The race is close. Play 3-2."),
            hint=_("Fewer checkers matter more than a tidy board."),
            why=_(
                "You have 6 checkers left, which three good rolls can bear off. With one more, "
                "you would need a fourth roll or doublets."
            ),
            state=scene("6x2 5 4x2 3 2 1", "6x2 4 3x2 1x3", dice=(3, 2)),
            answers=("3/off 2/off",),
            traps=dict.fromkeys(
                ("6/3 2/off", "6/4 3/off"),
                _(
                    "Moving a checker from the 6 point looks useful, but it spends a die without "
                    "taking anything off."
                ),
            ),
        ),
        Text(
            _(
                "When a die cannot bear off, use it to fill a *gap*. An empty point below your "
                "other checkers makes you miss whenever you roll its number."
            )
        ),
        BestPlay(
            slug="fill-a-gap",
            task=_("The 3 bears off, but the 1 cannot. Play them both."),
            hint=_("Which numbers would miss next turn?"),
            why=_(
                "5/4 fills the gap, so that a 4 will now bear off, and it moves a checker from a "
                "high point too."
            ),
            state=scene("6x2 5x2 3x2 2x2", "1x9", dice=(3, 1)),
            answers=("5/4 3/off",),
            traps=dict.fromkeys(
                ("6/5 3/off", "3/off 2/1"),
                _("The 4 point is still empty, so a 4 will bear off nothing."),
            ),
        ),
        Text(
            _(
                "A lost race can still be worth a point. To avoid a gammon you need just one "
                "checker off, so waste nothing: bring your checkers exactly to the 6 point "
                "whenever you can."
            )
        ),
        BestPlay(
            slug="avoid-the-gammon",
            task=_("You cannot win, but you can avoid a gammon. Play 3-1."),
            hint=_("Each die can bring a checker home."),
            why=_(
                "Two checkers come home with no pip wasted. The risk of a gammon is now 20 per "
                "cent, and any other play leaves at least 28."
            ),
            state=scene("11 9 7 6x5 5x3 4x2 3x2", "2x2 1x3", dice=(3, 1)),
            answers=("9/6 7/6",),
            traps=dict.fromkeys(
                ("11/10 9/6", "11/8 7/6"),
                _(
                    "That leaves two checkers outside. Each needs a die of its own, and you have "
                    "few turns left."
                ),
            ),
        ),
        Text(
            _(
                "All this changes while your opponent is on the bar or holds a point behind you. "
                "Then a hit is almost the only way for you to lose, so safety comes before speed. "
                "Try to keep an even number of checkers on your highest point, so that large "
                "numbers leave no blot."
            )
        ),
        BestPlay(
            slug="safety-first",
            task=_("Your opponent is on the bar. Play 6-2."),
            hint=_("After the 6, which points have a spare checker?"),
            why=_(
                "You take only one checker off, but your board stays closed, with a pair on the 6 "
                "point."
            ),
            state=scene("6x3 5x3 4x3 3x2 2x2 1x2", "25 6x3 5x3 4x3 3x3 2x2", dice=(6, 2)),
            answers=("6/off 5/3", "6/off 4/2"),
            traps={
                "6/off 2/off": _(
                    "That takes two checkers off, but it leaves a blot that 11 rolls hit, in a "
                    "game that you had nearly won."
                )
            },
        ),
        Summary(
            (
                _(
                    "In a race, bring checkers in first, then take them off, and otherwise fill "
                    "gaps."
                ),
                _("While there is contact, leave no blot, even if you bear off more slowly."),
            )
        ),
    ),
)
