from django.utils.translation import gettext_lazy as _

from tutorial.course.lesson import StrategyLesson
from tutorial.course.parts import Summary, Text
from tutorial.course.problems import BestPlay
from tutorial.course.scenes import scene

LESSON = StrategyLesson(
    slug="safe-or-bold",
    title=_("Hitting: safe or bold?"),
    summary=_("When a hit is worth the risk, and when to keep out of trouble."),
    parts=(
        Text(
            _(
                "A hit takes away all the ground that a checker has covered, and half of your "
                "opponent’s next roll goes on entering. The nearer the blot is to their home, the "
                "more they lose. So early in the game, a hit on their side of the board is "
                "usually better than making a point."
            )
        ),
        BestPlay(
            slug="hit-first",
            task=_("Your opponent has slotted their 5 point. You roll 3-1."),
            hint=_("Look at both sides of the board before you make the familiar play."),
            why=_(
                "24/20* costs your opponent 20 pips, and takes away the point that they were "
                "about to make."
            ),
            state=scene(theirs="24x2 13x4 11 8x3 6x4 5", dice=(3, 1)),
            answers=("24/20*",),
            traps={
                "8/5 6/5": _(
                    "You get your 5 point, but your opponent will most likely get theirs. You "
                    "could have stopped that."
                )
            },
        ),
        Text(
            _(
                "Two hits are much better than one. With two checkers on the bar, your opponent "
                "needs the whole roll just to enter, unless it is doublets."
            )
        ),
        BestPlay(
            slug="hit-two",
            task=_("There are several good ways to play this 4-1. Find the best."),
            hint=_("A checker that hits may go on with the other die."),
            why=_(
                "One checker hits both builders. The race was level, and now you lead by 36 pips."
            ),
            state=scene("24 20 13x4 10 8x3 6x5", "24x2 13x3 10 9 8x3 6x5", dice=(4, 1)),
            answers=("20/16*/15*",),
            traps={
                "24/20 10/9": _(
                    "That makes a fine point, but it leaves your opponent free to use both "
                    "builders."
                )
            },
        ),
        Text(
            _(
                "A hit in your own home board gains few pips. It can still be right as a *tempo "
                "hit*: while your opponent is busy entering, they cannot do what they were "
                "threatening to do."
            )
        ),
        BestPlay(
            slug="tempo",
            task=_("Your opponent threatens to make your 7 point. You roll 6-5."),
            hint=_("Hit with the 6. Then look for a 5 that protects that blot from a return hit."),
            why=_(
                "With two checkers to enter, your opponent cannot reach the 7 point. Only 11 "
                "rolls hit you, instead of 16."
            ),
            state=scene(theirs="24 18 13x4 11 8x3 6x5", dice=(6, 5)),
            answers=("13/7* 6/1*",),
            traps={
                "24/13": _(
                    "That is the right opening play, but here it leaves your opponent a free roll "
                    "to make the point or to escape."
                ),
                "13/8 13/7*": _(
                    "The hit is right, but your opponent can enter with one die and hit back with "
                    "the other."
                ),
            },
        ),
        Text(
            _(
                "Most hits leave blots of your own. To judge the risk, compare the two home "
                "boards. Be bold when yours has more points, when you have a safe point in "
                "theirs, or when you are behind in the race. Be careful when theirs is stronger: "
                "a hit may then keep you on the bar for several turns, and cost you a gammon."
            )
        ),
        BestPlay(
            slug="bold",
            task=_("Compare the home boards, then play 3-1."),
            hint=_("How much would it really hurt you to be hit?"),
            why=_(
                "You have 4 home points against 1, so you would enter easily and your opponent "
                "will not. Hitting twice wins a gammon in 47 per cent of games."
            ),
            state=scene("20x2 13x3 11 6x3 5x2 4x2 1x2", "23 22 13x4 8x4 6x5", dice=(3, 1)),
            answers=("6/3*/2*",),
            traps={
                "13/10 11/10": _(
                    "You are guarding against a hit that would hardly hurt, and giving your "
                    "opponent time to join the two blots."
                )
            },
        ),
        BestPlay(
            slug="safe",
            task=_("Compare them again, then play 4-1."),
            hint=_("Who would suffer more in an exchange of hits?"),
            why=_(
                "Your opponent has 4 home points against your 2, and you have no safe point "
                "there. 13/8 leaves no blot at all."
            ),
            state=scene("13x5 8x4 6x4 2x2", "24 22 13x2 7x2 6x2 5x2 4x2 3 2x2", dice=(4, 1)),
            answers=("13/8",),
            traps=dict.fromkeys(
                ("8/3*", "6/1*"),
                _(
                    "That hit gains almost nothing, and a return hit would put you on the bar "
                    "against a strong home board."
                ),
            ),
        ),
        Summary(
            (
                _("Look for hits first, above all on your opponent’s side of the board."),
                _("Before you take a risk, count the points in both home boards."),
            )
        ),
    ),
)
