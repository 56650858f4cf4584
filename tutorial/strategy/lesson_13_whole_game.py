from django.utils.translation import gettext_lazy as _

from tutorial.course.annotated_game import MOVES
from tutorial.course.commentary import annotated
from tutorial.course.lesson import StrategyLesson
from tutorial.course.parts import Summary, Text
from tutorial.course.scenes import YOU

LESSON = StrategyLesson(
    slug="whole-game",
    title=_("A whole game"),
    summary=_("Every idea of the course at work, move by move."),
    parts=(
        Text(
            _(
                "Here is one game from the first roll to the last. You have the light checkers, "
                "and neither side makes an error. Step through the moves, and try to see the "
                "reason for each before you read its note. At six turning points, the decision is "
                "yours."
            )
        ),
        Text(
            _(
                "On your opponent’s turns the board shows their numbers, as a review does, and "
                "the notes use them too."
            )
        ),
        *annotated(YOU, *MOVES),
        Summary(
            (
                _(
                    "The plan changed with the race: first an anchor, then a run, then a safe way "
                    "home."
                ),
                _(
                    "The double came while your opponent could still take, and so the gammon "
                    "counted twice."
                ),
                _(
                    "Your opponent played well and still lost. Judge your own games by the "
                    "decisions, not the result."
                ),
            )
        ),
    ),
)
