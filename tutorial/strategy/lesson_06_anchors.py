from django.utils.translation import gettext_lazy as _

from tutorial.course.lesson import StrategyLesson
from tutorial.course.parts import Diagram, Summary, Text
from tutorial.course.problems import BestPlay
from tutorial.course.scenes import scene

LESSON = StrategyLesson(
    slug="anchors",
    title=_("Anchors and the back checkers"),
    summary=_("How to defend: find a safe point, keep it, and get out in time."),
    parts=(
        Text(
            _(
                "A point that you hold in your opponent’s home board is an *anchor*. While you "
                "have one, you always have somewhere to enter, so you cannot be shut out, and you "
                "lose far fewer gammons."
            )
        ),
        Text(
            _(
                "You start with an anchor on the 24 point, but it is easily walled in. An "
                "*advanced anchor*, on the 20 or 21 point, is much better: it takes away one of "
                "your opponent’s best points, and the way out is close."
            )
        ),
        Diagram(
            _("From the 20 point, your back checkers look out over your opponent’s outer board."),
            scene("20x2 13x4 8x4 6x5", "24x2 13x4 8x3 6x4 4x2"),
            marks=(20,),
        ),
        BestPlay(
            slug="make-it",
            task=_("Your back checkers are split, and you roll 5-3."),
            hint=_("One die can bring your back checkers together."),
            why=_(
                "The anchor ends the danger of an attack. You now lose a gammon in 9 per cent of "
                "games, against 16 after making the 3 point."
            ),
            state=scene("24 21 13x4 9 8x3 6x5", "24x2 13x5 8x2 6x4 5x2", dice=(5, 3)),
            answers=("24/21 13/8",),
            traps={
                "8/3 6/3": _(
                    "That makes a modest point, and leaves your blot on the very point that your "
                    "opponent wants next."
                )
            },
        ),
        BestPlay(
            slug="both-sides",
            task=_("Early doublets can do two jobs. Play 4-4."),
            hint=_("Move one pair on each side of the board."),
            why=_("You take the best anchor and make a new blocking point, with no blot anywhere."),
            state=scene(theirs="24x2 13x5 8x2 6x4 4x2", dice=(4, 4)),
            answers=("24/20(2) 13/9(2)",),
            traps={
                "13/5(2)": _(
                    "Your 5 point is valuable, but it uses the whole roll, and your back checkers "
                    "stay stuck."
                )
            },
        ),
        Text(
            _(
                "Without the right doublets, an advanced anchor takes two turns: you split to the "
                "point, and hope to cover it. The best moment is when your opponent has few "
                "builders to attack you with. The longer you wait, the more points they will have."
            )
        ),
        BestPlay(
            slug="split",
            task=_("Your opponent’s wall is growing. Play 4-3."),
            hint=_("Head for the open point in the middle of that wall."),
            why=_(
                "Your opponent has no spare checker on the 8 or 6 point, so this is a good moment "
                "to step up to the 21 point."
            ),
            state=scene("24x2 13x4 8x2 6x3 5x2 3x2", "23x2 13x4 10 8x2 6x2 5x2 3x2", dice=(4, 3)),
            answers=("24/21 13/9",),
            traps=dict.fromkeys(
                ("13/6", "13/10 13/9"),
                _(
                    "That leaves both back checkers on the 24 point, where one or two more enemy "
                    "points will shut them in."
                ),
            ),
        ),
        Text(
            _(
                "Once you have a good anchor, do not leave it without a reason. Running with one "
                "checker leaves the other alone. If you have something useful to do elsewhere, do "
                "that, and wait for doublets or a hit."
            )
        ),
        BestPlay(
            slug="keep-it",
            task=_("You have the best anchor, and roll 6-5."),
            hint=_("Your blot on the 9 point can help to make a point."),
            why=_("You make a home point, keep the anchor and leave no blot."),
            state=scene("20x2 13x3 9 8x4 6x5", "24 20x2 13x3 8x2 7 6x6", dice=(6, 5)),
            answers=("9/3 8/3",),
            traps={
                "20/9": _(
                    "One checker gets to safety, but the other is left alone, in front of a stack "
                    "that is ready to attack it."
                )
            },
        ),
        Text(
            _(
                "A single back checker cannot make an anchor, so its job is to escape. Getting it "
                "out is often worth more than any point."
            )
        ),
        BestPlay(
            slug="escape",
            task=_("You have one checker left on the 24 point. Play 6-3."),
            hint=_("Another of your checkers is waiting for company."),
            why=_(
                "24/15 frees your last back checker and makes a safe point. Your opponent’s home "
                "board now has nothing to hold."
            ),
            state=scene("24 15 13x2 11 8x3 7x2 6x5", "24 23 13x2 8x3 6x4 5x2 4x2", dice=(6, 3)),
            answers=("24/15",),
            traps={
                "11/5 8/5": _(
                    "Even the 5 point is not worth leaving two blots in front of a strong home "
                    "board."
                )
            },
        ),
        Summary(
            (
                _("Split early, and aim for an anchor on the 20 or 21 point."),
                _("Keep a good anchor for as long as you have other useful moves."),
                _("With only one checker back, run when you can."),
            )
        ),
    ),
)
