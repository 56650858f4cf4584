from django.utils.translation import gettext_lazy as _

from tutorial.course.lesson import StrategyLesson
from tutorial.course.parts import Summary, Text
from tutorial.course.problems import CubeDecision
from tutorial.course.scenes import doubled, scene

_DOUBLE = _("You are on roll. Do you double?")
_TAKE = _("You are doubled. Do you take?")

LESSON = StrategyLesson(
    slug="doubling",
    title=_("When to double and take"),
    summary=_("Not too early, not too late, and with an eye on gammons."),
    parts=(
        Text(
            _(
                "Being ahead is not enough to double, because you also hand over the cube: you "
                "cannot double again, and your opponent can. But if you wait until you are sure, "
                "they will drop, and you win only one point. The right moment is when they can "
                "just take, and one good roll would change that."
            )
        ),
        Text(
            _(
                "Ask three questions. Do you lead the race? Is your position better, with more "
                "home points, a prime or an anchor? Do you threaten something strong on this very "
                "roll? With a clear yes to two of them, think about doubling."
            )
        ),
        CubeDecision(
            slug="only-ahead",
            task=_DOUBLE,
            hint=_("Go through the race, the position and the threats."),
            why=_(
                "You lead by 10 pips, but you have made no new point and threaten no hit. You win "
                "59 per cent of games, which is not enough."
            ),
            trap=_(
                "Even after a good roll your opponent would still take, so you lose nothing by "
                "waiting."
            ),
            state=scene("24 16 13x4 11 8x3 6x5"),
            answer="roll",
        ),
        CubeDecision(
            slug="threats",
            task=_DOUBLE,
            hint=_("Compare the home boards, and look at your opponent’s back checkers."),
            why=_(
                "You have three home points against one, and two blots to attack. You win 66 per "
                "cent of games, and 28 per cent are gammons for you."
            ),
            trap=_(
                "If you hit and your opponent fails to enter, it will be too late: they will "
                "drop, and escape the gammon."
            ),
            state=scene("24x2 13x4 8x2 6x3 5x2 4x2", "24 22 13x4 8x4 6x5"),
            answer="double",
        ),
        Text(
            _(
                "Now the other side. The least chance of winning with which you can take is your "
                "*take point*. You know that it is 25 per cent on the last roll. Earlier it is "
                "nearer 22, because you will own the cube, and can use it to end the game if "
                "things turn your way."
            )
        ),
        CubeDecision(
            slug="anchor",
            task=_TAKE,
            hint=_(
                "You are far behind in the race. What other way do you have to win, and can you "
                "lose a gammon?"
            ),
            why=_(
                "You win 25 per cent of games, mostly by a hit from the anchor, and lose a gammon "
                "in only 6. An advanced anchor is usually enough for a take."
            ),
            trap=_(
                "The race is bad, but your opponent still has to clear the midpoint and the 8 "
                "point in front of your anchor."
            ),
            state=doubled(scene("20x2 13x3 8x2 6x4 5x2 4x2", "13x2 8x3 6x4 4x2 3x2 2x2")),
            answer="take",
        ),
        CubeDecision(
            slug="primed",
            task=_TAKE,
            hint=_("You have an anchor here too. Can your back checkers get out?"),
            why=_(
                "Behind a prime of five points, you win only 20 per cent of games, and lose a "
                "gammon in 17."
            ),
            trap=_(
                "An anchor on the 24 point is not an advanced one. Your opponent leads the race, "
                "has a prime and has no checker left to free."
            ),
            state=doubled(scene("24x2 13x3 8x3 6x3 5x2 4x2", "13x2 8x2 7x2 6x3 5x3 4x3")),
            answer="drop",
        ),
        Text(
            _(
                "Gammons raise the take point. A drop costs 1 point and a single loss after "
                "taking costs 2, but a gammon costs 4."
            )
        ),
        CubeDecision(
            slug="blitzed",
            task=_TAKE,
            hint=_("You win about one game in three. How do the others end?"),
            why=_(
                "You win 33 per cent of games, which would be plenty in a race. But you lose a "
                "gammon in 39, and that is too many."
            ),
            trap=_(
                "With two checkers on the bar and no anchor, more than half of your losses are "
                "gammons."
            ),
            state=doubled(scene("25x2 13x4 8x4 6x5", "24x2 13x5 8 6x3 3x2 1x2")),
            answer="drop",
        ),
        Text(
            _(
                "A position can also be *too good to double*. If you will probably win a gammon "
                "and can hardly lose, a double only lets your opponent pay one point instead of "
                "two. Play on, and think again every turn: you can still double if things get "
                "worse."
            )
        ),
        CubeDecision(
            slug="too-good",
            task=_DOUBLE,
            hint=_("What would your opponent do, and what would you win by playing on?"),
            why=_(
                "You win a gammon in 89 per cent of games. Playing on is worth far more than the "
                "point that a drop would give you."
            ),
            trap=_("Your opponent would gladly drop, and pay a single point."),
            state=scene("13x2 9 8 7 6x2 5x2 4x2 3x2 2x2", "25x2 13x5 8x3 6x5"),
            answer="roll",
        ),
        Summary(
            (
                _("Think about the cube before every roll: race, position, threats."),
                _("Take with about one chance in four, or more if you risk a gammon."),
                _("When a gammon is very likely, play on for it."),
            )
        ),
    ),
)
