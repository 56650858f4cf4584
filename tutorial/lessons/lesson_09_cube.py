from django.utils.translation import gettext_lazy as _

from games.rules.errors import Rule
from games.rules.state import Cube
from games.wording import RULES
from tutorial.course import facts
from tutorial.course.choices import TAKE_OR_DROP, YES_OR_NO, numbers
from tutorial.course.exercises import Question
from tutorial.course.lesson import Lesson
from tutorial.course.parts import Diagram, Text
from tutorial.course.scenes import OPPONENT, YOU, doubled, scene

LESSON = Lesson(
    slug="cube",
    title=_("The doubling cube"),
    summary=_("When to double, when to take and when to drop."),
    parts=(
        Text(
            _(
                "The *doubling cube* is a large die with the numbers 2, 4, 8, 16, 32 and 64. "
                "Nobody rolls it: it shows what the game’s result is multiplied by. At first it "
                "has no owner and is worth 1. As it has no face with a 1, it shows 64."
            )
        ),
        Diagram(_("The cube waits at the top right until someone doubles."), scene(), cube=True),
        Text(
            _(
                "On your turn, before you roll, you may tap the cube to *double*. Your opponent "
                "can *drop*, and lose the game at its present value, or *take*, and play on for "
                "twice as much."
            )
        ),
        Text(
            _(
                "Whoever takes becomes the *owner|cube-owner* of the cube, and only they may "
                "double next: to 4, then 8, and so on. The match sets the only limit: if the cube "
                "is already high enough to win you the match, you cannot double."
            )
        ),
        Question(
            slug="ownership",
            task=_("You doubled, and your opponent took. May you double again?"),
            hint=_("See whose side the cube is on."),
            why=_("Only your opponent can double now."),
            rule=RULES[Rule.NOT_YOUR_CUBE],
            state=scene(
                {8: 2, 6: 4, 5: 4, 4: 3, 3: 2},
                {9: 2, 8: 2, 6: 4, 5: 3, 4: 2, 3: 2},
                cube=Cube(2, OPPONENT),
            ),
            fact=facts.may_double,
            choices=YES_OR_NO,
            cube=True,
        ),
        Question(
            slug="dropping",
            task=_(
                "Later your opponent redoubles from 2 to 4, and you drop. How many points do you "
                "lose?"
            ),
            hint=_("You never agreed to play for 4."),
            why=_("You lose 2 points, and this game is over."),
            rule=_("A drop costs what the game was worth before the double."),
            state=doubled(scene(cube=Cube(2, OPPONENT))),
            fact=facts.cost_of_dropping,
            choices=numbers(1, 2, 4),
            board=False,
        ),
        Text(
            _(
                "The cube multiplies gammons and backgammons too. With the cube at 2, a single "
                "game is worth 2 points, a gammon 4 and a backgammon 6."
            )
        ),
        Question(
            slug="gammon-times-cube",
            task=_("You have just won, with the cube at 4. How many points do you score?"),
            hint=_("First decide what kind of win it is, then multiply by the cube."),
            why=_("A gammon is worth 2, and 2 times 4 is 8 points."),
            rule=_("Your opponent has no checker off, and none on the bar or in your home board."),
            state=scene({}, {9: 1, 7: 2, 6: 4, 5: 3, 4: 3, 3: 2}, cube=Cube(4, YOU)),
            fact=facts.points_won,
            choices=numbers(2, 4, 8, 12),
            cube=True,
        ),
        Text(
            _(
                "Take if you would win from this position at least one time in four. To see why, "
                "imagine being doubled four times. If you drop them all, you lose 4 points. If "
                "you take them all and win one, the three losses cost 6 points and the win brings "
                "2, so again you lose 4. Win more often than that, and taking is better."
            )
        ),
        Text(
            _(
                "You need better chances than that if you risk losing a gammon. Near the end of a "
                "match, the score changes the rule too."
            )
        ),
        Question(
            slug="take",
            task=_(
                "Your opponent doubles before the last roll. Of the 36 rolls, 11 leave a checker "
                "behind, and then you win. Take or drop?"
            ),
            hint=_("One in four is 9 in 36."),
            why=_("You will usually lose, but in the long run taking costs less."),
            rule=_("11 in 36 is more than one in four."),
            state=doubled(scene({1: 1}, {3: 1, 2: 1})),
            fact=facts.should_take_last_roll,
            choices=TAKE_OR_DROP,
            cube=True,
        ),
        Question(
            slug="drop",
            task=_("Here only 2 of the 36 rolls save you. Take or drop?"),
            hint=_("One in four is 9 in 36."),
            why=_("Better to lose one point than, almost surely, two."),
            rule=_("2 in 36 is far less than one in four."),
            state=doubled(scene({1: 1}, {3: 1, 1: 1})),
            fact=facts.should_take_last_roll,
            choices=TAKE_OR_DROP,
            cube=True,
        ),
        Text(
            _(
                "Double when you are a clear favourite, winning about seven games in ten. On the "
                "very last roll, anything over half is enough."
            )
        ),
        Question(
            slug="double",
            task=_("Now the last roll is yours, and 19 of the 36 rolls win. Should you double?"),
            hint=_("Half of 36 is 18."),
            why=_("You are the favourite, and your opponent will have no use for the cube."),
            rule=_("On the last roll, more than half is enough to double."),
            state=scene({5: 1, 2: 1}, {1: 1}),
            fact=facts.should_double_last_roll,
            choices=YES_OR_NO,
            cube=True,
        ),
    ),
)
