from django.utils.translation import gettext_lazy as _

from tutorial.course import facts
from tutorial.course.choices import STARTERS
from tutorial.course.exercises import Play, Question
from tutorial.course.lesson import Lesson
from tutorial.course.parts import Diagram, Text
from tutorial.course.scenes import scene

LESSON = Lesson(
    slug="opening",
    title=_("The opening roll and turns"),
    summary=_("Who starts, and how to play a turn."),
    parts=(
        Text(
            _(
                "To begin, each player rolls one die. Whoever rolls the higher number starts, and "
                "plays both numbers. On a tie, roll again."
            )
        ),
        Question(
            slug="higher-die",
            task=_("You roll a 2 and your opponent rolls a 5. What happens?"),
            hint=_("Compare the two dice."),
            why=_("Your opponent starts, and plays the 5 and the 2."),
            rule=_("Whoever rolls the higher number starts."),
            state=scene(dice=(2, 5)),
            fact=facts.starter,
            choices=STARTERS,
            board=False,
        ),
        Question(
            slug="tie",
            task=_("And if you both roll a 4?"),
            hint=_("Compare the two dice."),
            why=_("You roll until the dice differ."),
            rule=_("Nobody starts on a tie."),
            state=scene(dice=(4, 4)),
            fact=facts.starter,
            choices=STARTERS,
            board=False,
        ),
        Text(
            _(
                "From then on you take turns, each rolling two dice. A die moves one checker that "
                "many points towards home. A checker can only go forwards, to a point with a "
                "lower number."
            )
        ),
        Diagram(
            _("One way to play a 4 and a 3: from 13 to 9, and from 24 to 21."),
            scene(dice=(4, 3)),
            arrows=((13, 9), (24, 21)),
        ),
        Text(
            _(
                "Tap a checker to play the left die, or drag it where you want it. Tap the dice to "
                "swap them. You can undo until you confirm."
            )
        ),
        Play(
            slug="first-turn",
            task=_("You start with 6-2. Play it any way you like, then confirm."),
            hint=_("Tap your stack on the 13 point twice."),
            why=_("That is a whole turn. Now your opponent would roll."),
            state=scene(dice=(6, 2)),
        ),
    ),
)
