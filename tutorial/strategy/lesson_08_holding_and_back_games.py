from django.utils.translation import gettext_lazy as _

from tutorial.course.lesson import StrategyLesson
from tutorial.course.parts import Summary, Text
from tutorial.course.problems import BestPlay
from tutorial.course.scenes import scene

LESSON = StrategyLesson(
    slug="holding-and-back-games",
    title=_("Holding games and back games"),
    summary=_("How to win from behind, and how to get past an anchor."),
    parts=(
        Text(
            _(
                "Suppose that your opponent’s back checkers have escaped, and you are behind in "
                "the race. Running would just lose it. So play a *holding game*: stay on your "
                "anchor, and wait for a blot as they come home. A hit wins only if you can keep "
                "the checker in, so use the wait to build your home board."
            )
        ),
        BestPlay(
            slug="build-while-you-wait",
            task=_("You are 30 pips behind. Play 6-1."),
            hint=_(
                "If you hit a checker next turn, what would you want your home board to look like?"
            ),
            why=_(
                "10/3 gives you five home points in a row. You are ready for a shot, and you keep "
                "both the anchor and the midpoint."
            ),
            state=scene(
                "21x2 13x2 10 7 6x2 5x2 4x2 3 2x2", "13x2 8x2 7x2 6x3 5x2 3x2 1x2", dice=(6, 1)
            ),
            answers=("10/3",),
            traps={
                "10/4 7/6": _(
                    "That leaves a blot on your 3 point. If you hit a checker now, it could enter "
                    "there and hit you back."
                )
            },
        ),
        BestPlay(
            slug="stay",
            task=_("Is it time to leave the anchor with this 6-5?"),
            hint=_("Would you lead the race after this roll?"),
            why=_(
                "Even after the roll you trail, by 90 pips to 86. So you stay, and your spare "
                "checker closes your home board."
            ),
            state=scene("20x2 17 8 6 5x2 4x2 3x2 2x2 1x2", "13x2 7x2 6x4 4x2 3x4 2", dice=(6, 5)),
            answers=("17/6",),
            traps={
                "20/15 17/11": _(
                    "That gives up the anchor and invites an attack, while you still have another "
                    "checker to move."
                )
            },
        ),
        Text(
            _(
                "A holding game has a second way to win, which is to roll large doublets. Count "
                "the race again after every big roll."
            )
        ),
        BestPlay(
            slug="go",
            task=_("You were 12 pips behind, and you roll 6-6."),
            hint=_("Who leads once you have played it?"),
            why=_(
                "Now you lead, by 73 pips to 85. Both checkers get past every enemy checker, and "
                "nothing can hit you."
            ),
            state=scene("21x2 11 8 6 5x2 4x2 3x2 2x2 1x2", "13x2 8x2 6x3 5x2 3x3 2x3", dice=(6, 6)),
            answers=("21/9(2)",),
            traps={
                "21/15(2) 11/5 8/2": _(
                    "You no longer need a shot. By staying in your opponent’s way, you may have "
                    "to leave one yourself."
                )
            },
        ),
        Text(
            _(
                "When your opponent is the one who waits, your task is to get home with no blot. "
                "Clear your points from the rear, one at a time, and do it as soon as a roll lets "
                "you move both checkers to safety."
            )
        ),
        BestPlay(
            slug="clear-from-the-rear",
            task=_("Your opponent waits on your 1 point, with a strong home board. Play 4-3."),
            hint=_("Two plays leave no blot. Which of them makes your next turn easier?"),
            why=_("The 8 point had to go some time, and this roll clears it safely."),
            state=scene("8x2 6x3 5x3 4x3 3x2 2x2", "24x2 13 8x2 6x2 5x2 4x2 3x2 2x2", dice=(4, 3)),
            answers=("8/5 8/4",),
            traps={
                "6/2 5/2": _(
                    "That is safe this turn, but it uses up your spare checkers, and the 8 point "
                    "is still to be cleared."
                )
            },
        ),
        Text(
            _(
                "After several of your checkers are hit, you may hold two anchors. That is a "
                "*back game*. You will very often get a shot, but a late one, and if you miss it "
                "you will often lose a gammon. So play one only when you must. It depends on "
                "*timing*: you need enough pips to play elsewhere, or your home board will "
                "collapse before the shot comes."
            )
        ),
        BestPlay(
            slug="keep-both-anchors",
            task=_("You hold two anchors, and your home board is ready. Play 6-2."),
            hint=_("Which checker has no job yet?"),
            why=_(
                "You keep both anchors and all five home points. You are 76 pips behind, and "
                "still win 41 per cent of games."
            ),
            state=scene("24x2 23x2 15 6x2 5x2 4x2 3x2 2x2", "6x4 5x3 4x2 3x6", dice=(6, 2)),
            answers=("15/7",),
            traps={
                "23/17 15/13": _(
                    "The second anchor is what makes your opponent’s rolls awkward. Do not give "
                    "it up just as they start to bear off."
                )
            },
        ),
        BestPlay(
            slug="timing",
            task=_("You have a spare checker on each anchor. Play 6-4."),
            hint=_("Leave your home board alone."),
            why=_(
                "The spare checker plays the whole roll. Both anchors stay, and it is on its way "
                "to help with your 6 point."
            ),
            state=scene("23x3 21x3 5x3 4x2 2x2 1x2", "8x2 6x2 5x5 3x3 1x3", dice=(6, 4)),
            answers=("21/11",),
            traps={
                "21/15 5/1": _(
                    "A third checker on your 1 point is out of the game for good. You need it to "
                    "make the 3 point."
                )
            },
        ),
        Summary(
            (
                _(
                    "When you are behind in the race, stay back, and build your home board while "
                    "you wait."
                ),
                _("When you are ahead, clear your points from the rear."),
                _("A back game is a last resort."),
            )
        ),
    ),
)
