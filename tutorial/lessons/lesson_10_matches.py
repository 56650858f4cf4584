from django.utils.translation import gettext_lazy as _

from games.rules.errors import Rule
from games.rules.state import Cube
from games.wording import RULES
from tutorial.course import facts
from tutorial.course.choices import YES_OR_NO
from tutorial.course.exercises import Question
from tutorial.course.lesson import Lesson
from tutorial.course.parts import Text
from tutorial.course.scenes import YOU, scene

LESSON = Lesson(
    slug="matches",
    title=_("Matches and the Crawford rule"),
    summary=_("How games add up, and the one game with no cube."),
    parts=(
        Text(
            _(
                "A *match* is a series of games, until someone reaches the agreed points. Extra "
                "points count for nothing. The cube returns to the centre for each game."
            )
        ),
        Question(
            slug="dead-cube",
            task=_("In a match to 5 you lead 3–0 and own the cube at 2. May you double?"),
            hint=_("How many points do you still need?"),
            why=_("Winning this game already takes you to 5, so the cube is dead for you."),
            rule=RULES[Rule.CUBE_DEAD],
            state=scene(
                {13: 2, 8: 3, 6: 4, 5: 3, 4: 3},
                {13: 4, 8: 3, 6: 4, 5: 2, 4: 2},
                cube=Cube(2, YOU),
                length=5,
                score=(3, 0),
            ),
            fact=facts.may_double,
            choices=YES_OR_NO,
            cube=True,
        ),
        Text(
            _(
                "When the leader needs just one point, the other player has nothing to lose by "
                "doubling at once. The *Crawford rule|crawford-game* protects that lead: the "
                "first game after someone comes within one point of winning has no cube. After "
                "that game, the cube is back."
            )
        ),
        Question(
            slug="crawford",
            task=_(
                "In a match to 5, your opponent has just gone ahead 4–1. May you double in the "
                "next game?"
            ),
            hint=_("Your opponent is one point from winning, for the first time."),
            why=_("That one is the Crawford game."),
            rule=RULES[Rule.CRAWFORD],
            state=scene({2: 2}, {}, length=5, score=(1, 3)),
            fact=facts.may_double_next_game,
            choices=YES_OR_NO,
            board=False,
        ),
        Question(
            slug="after-crawford",
            task=_("You win that game, and trail 2–4. May you double in the next one?"),
            hint=_("The Crawford game has been played."),
            why=_(
                "Yes, and do it early: if you lose this game you lose the match, whatever the "
                "cube shows."
            ),
            rule=_("A match has only one Crawford game."),
            state=scene({}, {2: 2}, length=5, score=(1, 4), crawford=True),
            fact=facts.may_double_next_game,
            choices=YES_OR_NO,
            board=False,
        ),
    ),
)
