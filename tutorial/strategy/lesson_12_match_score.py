from django.utils.translation import gettext_lazy as _

from games.rules.state import Cube
from tutorial.course.lesson import StrategyLesson
from tutorial.course.parts import Summary, Table, Text
from tutorial.course.problems import BestPlay, CubeDecision
from tutorial.course.scenes import YOU, doubled, scene

_BEARING_OFF = "6x2 5x2 4x2 3x3 2x3", "24x2 6x3 5x3 4x2 3x3 2x2"

LESSON = StrategyLesson(
    slug="match-score",
    title=_("The cube at a match score"),
    summary=_("Why the leader is careful and the trailer is bold."),
    parts=(
        Text(
            _(
                "In a match, points matter only for bringing you to the end. So think of a score "
                "by how many points each side still needs. Your chance of winning the match from "
                "that score is your *match equity*."
            )
        ),
        Table(
            _(
                "The leader’s match equity, between equal players. Where the leader needs one "
                "point, the Crawford game comes next."
            ),
            (_("Leader needs"), _("Trailer needs"), _("Chance, per cent")),
            ((1, 2, 68), (1, 3, 75), (1, 4, 81), (2, 3, 60), (2, 4, 67), (3, 4, 57)),
        ),
        Text(
            _(
                "When you are doubled, work out the match equity that a drop would leave you, and "
                "ask whether taking offers more."
            )
        ),
        CubeDecision(
            slug="two-each",
            task=_(
                "Each of you needs 2 points. You win this race 25 times in 100, and you are "
                "doubled."
            ),
            hint=_(
                "If you take, this game decides the match. What does the table give you if you "
                "drop?"
            ),
            why=_(
                "A drop leaves you 32 per cent, and a take only 25. In money play, this same race "
                "is a take."
            ),
            trap=_(
                "You would be playing for the whole match, with worse chances than a drop leaves "
                "you."
            ),
            state=doubled(
                scene(
                    "13 11 9 8x2 6x3 5x3 4x2 3x2",
                    "10 8x2 7x2 6x3 5x3 4x2 3x2",
                    length=5,
                    score=(3, 3),
                )
            ),
            answer="drop",
        ),
        Text(
            _(
                "Points beyond the end of the match are wasted. A leader who needs two gets "
                "nothing more from a gammon once the cube is turned, and cannot use the cube "
                "again. So the leader doubles late, and the trailer doubles early, above all when "
                "gammons are likely."
            )
        ),
        CubeDecision(
            slug="leader",
            task=_(
                "You need 2 points and your opponent 4. In money play this blitz is a strong "
                "double. Is it here?"
            ),
            hint=_("What does a gammon bring you with the cube where it is?"),
            why=_("A gammon already wins you the match, and you get one in 39 per cent of games."),
            trap=_(
                "Your opponent takes and redoubles at once, so this game decides the match. Your "
                "lead and your gammons then count for nothing."
            ),
            state=scene("24x2 13x5 8 6x3 3x2 1x2", "25x2 13x4 8x4 6x5", length=5, score=(3, 1)),
            answer="roll",
        ),
        CubeDecision(
            slug="trailer",
            task=_(
                "You need 4 points and your opponent 2. You are only a little ahead. Do you double?"
            ),
            hint=_("What would a doubled gammon be worth to you?"),
            why=_(
                "You win only 57 per cent of games, but a doubled gammon gives you exactly the 4 "
                "points that you need."
            ),
            trap=_(
                "In money play you would wait. Here your opponent can never redouble, and gains "
                "nothing from a gammon."
            ),
            state=scene("24x2 13x5 8x2 6x4 5x2", "24 21 13x4 8x4 6x5", length=5, score=(1, 3)),
            answer="double",
        ),
        Text(
            _(
                "When losing this game would lose you the match anyway, a higher cube costs you "
                "nothing. That is why the trailer doubles at once after the Crawford game."
            )
        ),
        CubeDecision(
            slug="nothing-to-lose",
            task=_("You own the cube, and only 8 of your 36 rolls win. Do you redouble?"),
            hint=_("What happens to the match if you lose this game as it stands?"),
            why=_(
                "A loss ends the match either way. With the cube at 4, a win gives you the match "
                "instead of a level score."
            ),
            trap=_(
                "Your chances are poor, but you have nothing more to lose, and twice as much to "
                "win."
            ),
            state=scene("6 4", "2 1", cube=Cube(2, YOU), length=5, score=(1, 3)),
            answer="double",
        ),
        Text(
            _(
                "The score changes checker plays too. Before each game, ask what a gammon would "
                "be worth to each side. Here is one position at two scores."
            )
        ),
        BestPlay(
            slug="only-the-win-counts",
            task=_("Each of you needs 1 point. Play 3-2."),
            hint=_("A gammon is worth nothing extra. Which play is safest in the long run?"),
            why=_("Clearing the 6 point wins 91 per cent of games, and only the win counts."),
            state=scene(*_BEARING_OFF, dice=(3, 2), length=5, score=(4, 4)),
            answers=("6/4 6/3",),
            traps={
                "3/off 2/off": _(
                    "That wins more gammons, which you do not need, and leaves more shots later."
                )
            },
        ),
        BestPlay(
            slug="gammon-wins-the-match",
            task=_("Now you need 2 points and your opponent 1. Play the same 3-2."),
            hint=_("A single win only levels the score."),
            why=_(
                "A gammon wins the match, so it is worth a little risk to take two checkers off."
            ),
            state=scene(*_BEARING_OFF, dice=(3, 2), length=5, score=(3, 4), crawford=True),
            answers=("3/off 2/off",),
            traps={
                "6/4 6/3": _(
                    "That is the safest play, but it takes no checker off, and gives up too many "
                    "gammons."
                )
            },
        ),
        Summary(
            (
                _("Count the points that each side needs, not those that it has."),
                _("Near the end, the leader doubles later and the trailer sooner."),
                _("If losing the game loses the match, double."),
            )
        ),
    ),
)
