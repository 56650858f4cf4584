from django.utils.translation import gettext_lazy as _

from tutorial.course import facts
from tutorial.course.choices import numbers
from tutorial.course.exercises import Question
from tutorial.course.lesson import StrategyLesson
from tutorial.course.parts import Summary, Text
from tutorial.course.problems import BestPlay, CubeDecision
from tutorial.course.scenes import doubled, scene

_LEADER = "11x2 10x2 8x2 6x3 5x2 4x2 3x2"
_DOUBLE = _("It is a pure race, and your roll. Do you double?")
_TAKE = _("It is a pure race, and your opponent doubles. Do you take?")
_SHARE = _("Work out the lead as a share of the leader’s count.")

LESSON = StrategyLesson(
    slug="race",
    title=_("Counting the race"),
    summary=_("Know who is ahead, and whether it is by enough to double."),
    parts=(
        Text(
            _(
                "A *pip* is one step along the board, and an average roll moves about 8. Tavlino "
                "counts the pips for you, but a real board does not, so it pays to count in "
                "groups. Ten checkers in pairs on five points in a row come to ten times the "
                "number of the point in the centre of the row."
            )
        ),
        Question(
            slug="count",
            task=_("What is your pip count?"),
            hint=_(
                "Start with the pairs from the 8 point to the 4 point. Then add the five checkers "
                "that are left."
            ),
            why=_(
                "The five pairs are 60. The midpoint adds 39, and the two spare checkers 12, "
                "which makes 111."
            ),
            rule=_("Count every checker, including the two extra ones on your 6 point."),
            state=scene("13x3 8x2 7x2 6x4 5x2 4x2", "13x3 9 8x2 6x4 5x3 4x2"),
            fact=facts.pip_count,
            choices=numbers(99, 105, 111, 117),
        ),
        Text(
            _(
                "Often you need only the difference. Checkers that face each other across the "
                "board cancel out, so compare the rest."
            )
        ),
        Question(
            slug="compare",
            task=_("By how many pips do you lead?"),
            hint=_(
                "Only two checkers on each side differ. Count your opponent’s by their own numbers."
            ),
            why=_("Your two checkers come to 20, and your opponent’s to 25, so you lead by 5."),
            rule=_("Your opponent’s two back checkers stand on their 13 and 12 points."),
            state=scene("11 9 8x2 6x4 5x3 4x2 3x2", "13 12 8x2 6x4 5x3 4x2 3x2"),
            fact=facts.lead_in_pips,
            choices=numbers(1, 3, 5, 7),
        ),
        Text(
            _(
                "The count chooses your plan. As long as the two sides have not passed each other "
                "there is *contact*, and a hit can turn the game round. That helps whoever is "
                "behind. So when you will be ahead after your roll, break contact."
            )
        ),
        BestPlay(
            slug="break-contact",
            task=_("Count the race as it will be after this 5-5, then play it."),
            hint=_("Can you get past all your opponent’s checkers?"),
            why=_("You lead by 90 pips to 107, and no blot of yours can be hit any more."),
            state=scene("20x2 11x2 8 6x3 5 4x2 3x2 2 1", "13x3 8x2 7x2 6x5 4 2x2", dice=(5, 5)),
            answers=("20/10(2)",),
            traps=dict.fromkeys(
                ("20/15(2) 11/6 8/3", "20/15(2) 11/1"),
                _(
                    "Those two checkers still have to pass your opponent’s midpoint. With a lead "
                    "in the race, that risk is needless."
                ),
            ),
        ),
        Text(
            _(
                "With no contact, the count also tells you what to do with the cube. In a long "
                "race, double when your lead is about 8 per cent of your own count or more. The "
                "other player can take until the lead is about 12 per cent. Count before the "
                "roll: the rule already allows for whose turn it is."
            )
        ),
        CubeDecision(
            slug="too-soon",
            task=_DOUBLE,
            hint=_SHARE,
            why=_(
                "A lead of 3 pips in 100 is well short of 8 per cent. Wait, and count again next "
                "turn."
            ),
            trap=_(
                "You are the favourite, but one good roll would turn the race round, and your "
                "opponent would then own the cube."
            ),
            state=scene(_LEADER, "12x2 11 10 8x2 6x3 5x2 4x2 3x2"),
            answer="roll",
        ),
        CubeDecision(
            slug="enough",
            task=_DOUBLE,
            hint=_SHARE,
            why=_("You lead by 9 pips in 87, which is about 10 per cent."),
            trap=_(
                "If your lead grows any more, your opponent will drop, and you will have won one "
                "point instead of two."
            ),
            state=scene("10 8x2 7x2 6x3 5x3 4x2 3x2", "13 11 9 8x2 6x3 5x3 4x2 3x2"),
            answer="double",
        ),
        CubeDecision(
            slug="close-enough",
            task=_TAKE,
            hint=_SHARE,
            why=_(
                "You trail by 10 per cent, which is within the limit. One set of large doublets "
                "would put you ahead."
            ),
            trap=_("You will probably lose, but you win often enough to lose less by playing on."),
            state=doubled(scene("13 12x2 11 8x2 7 6x3 5x2 4x2 3", _LEADER)),
            answer="take",
        ),
        CubeDecision(
            slug="too-far",
            task=_TAKE,
            hint=_SHARE,
            why=_("You trail by 16 per cent, which is well past the limit."),
            trap=_(
                "You are about two whole rolls behind, and it is your opponent’s turn. That is "
                "too much to make up."
            ),
            state=doubled(scene("13x2 12x2 8x2 7 6x4 5x3 4", _LEADER)),
            answer="drop",
        ),
        Summary(
            (
                _("When you are ahead, break contact. When you are behind, keep it."),
                _("In a long race, double with a lead of 8 per cent, and take up to 12."),
            )
        ),
    ),
)
