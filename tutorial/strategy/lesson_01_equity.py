from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.engine.results import mark_for
from games.review_wording import MARKS
from games.templatetags.verdicts import signed
from tutorial.course import facts, figures
from tutorial.course.exercises import Goal, Play, Question
from tutorial.course.lesson import StrategyLesson
from tutorial.course.parts import Summary, Text
from tutorial.course.problems import BestPlay, Figures
from tutorial.course.scenes import scene

_NOT_THAT_PLAY = _("That is legal, but it is not the play that is written.")
_OPENING = scene(dice=(5, 3))

LESSON = StrategyLesson(
    slug="equity",
    title=_("Reading moves and equity"),
    summary=_("How plays are written, and how the engine measures them."),
    parts=(
        Text(
            _(
                "Books and reviews write a move as two point numbers: where the checker starts "
                "and where it lands. So 13/8 takes a checker from the 13 point to the 8 point. "
                "The numbers are always those of the player who moves."
            )
        ),
        Play(
            slug="two-moves",
            task=_("Play 24/18 13/11."),
            hint=_("The 6 moves a back checker, and the 2 a checker from the midpoint."),
            why=_("A play is written as its moves, one after another."),
            state=scene(dice=(6, 2)),
            goal=Goal(_NOT_THAT_PLAY, hold={18: 1, 11: 1}),
        ),
        Text(
            _(
                "A star marks a hit, as in 13/7*. Entering is written bar/22, and bearing off "
                "6/off. When several checkers make the same move, their number follows in "
                "brackets, as in 8/5(2)."
            )
        ),
        Play(
            slug="enter-and-hit",
            task=_("Play bar/22 13/7*."),
            hint=_("Enter with the 3, then hit with the 6."),
            why=_("You entered on the 22 point and hit on the 7 point."),
            state=scene("25 24 13x5 8x3 6x5", "24 18 13x4 11 8x3 6x5", dice=(6, 3)),
            goal=Goal(_NOT_THAT_PLAY, hold={22: 1, 7: 1}, hits=1),
        ),
        Play(
            slug="pairs",
            task=_("Play 8/5(2) 6/3(2)."),
            hint=_("Two checkers leave the 8 point, and two leave the 6 point."),
            why=_("Doublets are often played in pairs, because each pair makes a point."),
            state=scene(dice=(3, 3)),
            goal=Goal(_NOT_THAT_PLAY, hold={5: 2, 3: 2}),
        ),
        Text(
            _(
                "A good play can lose and a bad one can win, so one result proves little. Imagine "
                "instead that you play the same position a great many times. What you win on "
                "average is its *equity*. If you win a point 60 times in 100 and lose a point the "
                "other 40, you gain 20 points in all, and the equity is +0.20."
            )
        ),
        Question(
            slug="last-roll",
            task=_(
                "Of the 36 rolls, 27 bear off your last checker, and after the other 9 you lose. "
                "With no cube, what is your equity?"
            ),
            hint=_("Subtract the losses from the wins, and divide by the number of rolls."),
            why=_("You gain 18 points in 36 games, which is half a point for each."),
            rule=_(
                "Equity is not the chance of winning or of losing. Each win adds a point, and "
                "each loss takes one away."
            ),
            state=scene("6", "1"),
            fact=facts.last_roll_equity,
            choices={value: lazy(signed, str)(value, 2) for value in (0.25, 0.5, 0.75)},
        ),
        Text(
            _(
                "Gammons and the cube count too, and the engine estimates it all for each play. "
                "The best play is the one with the highest equity. A play that gives up 0.020 or "
                "more is an *error*, and from 0.080 it is a *blunder*. Those look tiny, but you "
                "make many decisions in every game, and they add up."
            )
        ),
        Text(
            _(
                "Here is the engine’s table for an opening 5-3. Each row shows the chance of "
                "winning, the percentages of games won and lost by a gammon, and the equity. The "
                "small number under an equity is what that play gives up."
            )
        ),
        Figures(_OPENING),
        Question(
            slug="read-the-table",
            task=_("By that table, how good is 24/21 13/8?"),
            hint=_("Look at the small number at the end of its row."),
            why=_("It wins nearly as often as the best play, but with fewer gammons."),
            rule=_("It gives up more than 0.020, but less than 0.080."),
            state=_OPENING,
            fact=lambda state: mark_for(figures.plays(state)["24/21 13/8"]["loss"]),
            choices={None: pgettext_lazy("verdict", "Good"), **MARKS},
            board=False,
        ),
        Text(
            _(
                "From here on, your task is to find the best play. A wrong try does no harm: you "
                "are told what it costs, and why. Unless a score is shown, positions are from "
                "*money play*, where every point is worth the same."
            )
        ),
        BestPlay(
            slug="first-problem",
            task=_("Find the best play for an opening 4-2. Try a poor one first, if you like."),
            hint=_("Two checkers can land on the same new point."),
            why=_(
                "8/4 6/4 makes a point in your home board and leaves no blot. Open the engine’s "
                "figures to compare it with the rest."
            ),
            state=scene(dice=(4, 2)),
            answers=("8/4 6/4",),
        ),
        Summary(
            (
                _("Equity is what a position wins on average."),
                _("Judge a play by the equity that it gives up, not by how the game ended."),
                _("In a review, study your blunders first."),
            )
        ),
    ),
)
