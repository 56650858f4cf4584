from django.utils.translation import gettext_lazy as _

from games.rules.errors import Rule
from games.rules.state import Cube
from games.wording import RULES
from tutorial.course import facts
from tutorial.course.choices import TAKE_OR_DROP, YES_OR_NO, numbers
from tutorial.course.exercises import Question
from tutorial.course.lesson import Lesson
from tutorial.course.parts import Text
from tutorial.course.scenes import OPPONENT, doubled, scene

LESSON = Lesson(
    slug="cube",
    title=_("The doubling cube"),
    summary=_("When to double, when to take and when to drop."),
    parts=(
        Text(
            _(
                "The *cube* multiplies the result, gammons included. It starts unowned, showing "
                "64 but worth 1. On your turn, before you roll, you may *double*. Your opponent "
                "can *drop*, losing the game at its present value, or *take* and play on for "
                "twice as much."
            )
        ),
        Text(
            _(
                "Whoever takes *owns* the cube, and only they may double next: to 4, then 8, and "
                "so on. The only maximum is the match: you cannot double once the cube is enough "
                "to win it for you."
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
                "Take if you win at least one game in four. Drop four times and you lose 4 points. "
                "Take four times and win once: you lose 6 and win 2, which also costs 4. Any "
                "better chance is a gain, though you need more if you risk a gammon."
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
