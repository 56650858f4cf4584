from django.utils.translation import gettext_lazy as _

from tutorial.course import facts
from tutorial.course.choices import YES_OR_NO
from tutorial.course.exercises import Play, Question
from tutorial.course.lesson import Lesson
from tutorial.course.parts import Text
from tutorial.course.scenes import scene

LESSON = Lesson(
    slug="must-play",
    title=_("What you must play"),
    summary=_("Both dice, the larger die, or nothing at all."),
    parts=(
        Text(
            _(
                "You cannot pass. If there is any way to play both dice, you must, even when you "
                "would rather not. With doublets, play as many of the four as you can."
            )
        ),
        Play(
            slug="both-dice",
            task=_("Find the only way to play all of this 6-2."),
            hint=_("Only the checker on the 8 point can play the 6."),
            why=_("Playing the 2 from the 8 point would have left you no 6."),
            state=scene(
                {24: 1, 8: 1, 6: 3, 2: 5, 1: 5}, {21: 2, 9: 2, 7: 3, 6: 4, 5: 4}, dice=(6, 2)
            ),
        ),
        Text(_("If you can play either die but not both, you must play the larger.")),
        Play(
            slug="larger-die",
            task=_("Only your back checker can move. Play this 6-5."),
            hint=_("Both dice together would end on the 13 point, which is blocked."),
            why=_("You play the 6, and the 5 is lost."),
            state=scene(
                {24: 1, 4: 3, 3: 4, 2: 4, 1: 3}, {12: 3, 8: 3, 5: 3, 4: 3, 3: 3}, dice=(6, 5)
            ),
        ),
        Text(_("If neither die can be played, you lose the turn.")),
        Question(
            slug="no-play",
            task=_("You roll 6-5 again. Can you move?"),
            hint=_("Count five and six points from the 24 point."),
            why=_("There is no legal move, so the turn goes to your opponent."),
            rule=_(
                "The 19 and 18 points are blocked, and no checker leaves the board until all are "
                "home."
            ),
            state=scene(
                {24: 2, 5: 3, 4: 4, 3: 3, 2: 3}, {8: 3, 7: 2, 6: 4, 5: 3, 4: 3}, dice=(6, 5)
            ),
            fact=facts.can_move,
            choices=YES_OR_NO,
        ),
    ),
)
