"""The rules for what a game is worth, and for matches."""

from django.utils.translation import gettext_lazy as _

from games.rules.state import Cube
from tutorial.course.parts import Diagram, Table
from tutorial.course.scenes import OPPONENT, YOU, doubled, scene

from .rule import Rule

_AHEAD, _BEHIND = "8x2 6x4 5x4 4x3 3x2", "9x2 8x2 6x4 5x3 4x2 3x2"
_GAMES = (_("Game"), _("Result"), _("Score"))

RESULT = (
    Rule(
        _("A single game"),
        _(
            "The game ends when a player bears off their last checker. If the loser has borne off "
            "at least one, it is a *single game*, and the winner scores 1 point."
        ),
        Diagram(
            _("You have finished, and your opponent has one checker off. You score 1 point."),
            scene({}, "6x5 5x4 4x3 3x2"),
        ),
    ),
    Rule(
        _("A gammon"),
        _(
            "If the loser has not borne off any checker, it is a *gammon*, and the winner scores "
            "2 points."
        ),
        Diagram(
            _("All 15 of your opponent’s checkers are still on the board. You score 2 points."),
            scene({}, "11 8x2 6x4 5x3 4x3 3x2"),
        ),
    ),
    Rule(
        _("A backgammon"),
        _(
            "If the loser has borne off none, and still has a checker on the bar or in the "
            "winner’s home board, it is a *backgammon*, and the winner scores 3 points."
        ),
        Diagram(
            _(
                "Your opponent has no checker off, and one is still in your home board. You score "
                "3 points."
            ),
            scene({}, "23 6x4 5x4 4x3 3x3"),
            marks=(2,),
        ),
    ),
)

CUBE = (
    Rule(
        _("Doubling"),
        _(
            "The *doubling cube* is a large die, numbered from 2 to 64, that shows what the "
            "result is multiplied by. It starts each game with no owner and a value of 1. On any "
            "turn but the game’s first, you may *double* before you roll, if nobody owns the cube "
            "or you do."
        ),
        Diagram(
            _(
                "The cube has no face with a 1, so it shows 64 until someone doubles. You are "
                "ahead here, and might offer to play for 2."
            ),
            scene(_AHEAD, _BEHIND),
            cube=True,
        ),
    ),
    Rule(
        _("Taking or dropping"),
        _(
            "A player who is doubled must choose. If they *drop*, they lose the game at once, at "
            "its value before the double. If they *take*, the game goes on at twice the value, "
            "and they own the cube: only they may double next."
        ),
        Diagram(
            _(
                "Your opponent doubles to 2. You can drop and lose 1 point, or take and play on "
                "for 2."
            ),
            doubled(scene(_BEHIND, _AHEAD)),
            cube=True,
        ),
    ),
    Rule(
        _("The cube multiplies every result"),
        _(
            "The winner scores 1, 2 or 3 points, times the value of the cube, whoever owns it. "
            "For experienced players: Tavlino has no *Jacoby rule*, *beavers|beaver* or "
            "*automatic doubles|automatic-double*."
        ),
        Diagram(
            _("You win a gammon with the cube at 2, and score 4 points."),
            scene({}, "11 8x2 6x4 5x3 4x3 3x2", cube=Cube(2, OPPONENT)),
            cube=True,
        ),
    ),
)

MATCHES = (
    Rule(
        _("Playing a match"),
        _(
            "A *match* is a series of games, and is won by the first player to reach or pass an "
            "agreed number of points. On Tavlino that is any odd number up to 25. The cube is "
            "used in matches to 3 or more."
        ),
        Table(
            _("A match to 5, which you win in three games."),
            _GAMES,
            (
                (1, _("You win a gammon"), "2–0"),
                (2, _("You lose a single game"), "2–1"),
                (3, _("You win a gammon, with the cube at 2"), "6–1"),
            ),
        ),
    ),
    Rule(
        _("The limit of the cube"),
        _(
            "You cannot double if winning this game would already give you the match. The cube is "
            "then *dead|dead-cube* for you."
        ),
        Diagram(
            _(
                "In a match to 5, you lead 3–0 and own the cube at 2. A win already takes you to "
                "5, so you cannot double."
            ),
            scene(_AHEAD, _BEHIND, cube=Cube(2, YOU), length=5, score=(3, 0)),
            cube=True,
        ),
    ),
    Rule(
        _("The Crawford rule"),
        _(
            "When a player first comes within one point of winning the match, the next game is "
            "the *Crawford game*, in which nobody may double. If the match goes on after it, the "
            "cube is back."
        ),
        Table(
            _("In a match to 5, you reach 4 points. Only the next game has no cube."),
            (_("Score"), _("The next game")),
            (
                ("3–1", _("With the cube")),
                ("4–1", _("Crawford game")),
                ("4–2", _("With the cube")),
            ),
        ),
    ),
)

RESIGNING = (
    Rule(
        _("Resigning"),
        _(
            "Once on each of your turns, you may offer to *resign* the game as a single game, a "
            "gammon or a backgammon. Your opponent accepts or plays on. If you offer the most "
            "that they could win, or enough to give them the match, it is accepted automatically. "
            "You may resign the whole match at any time."
        ),
        Diagram(
            _(
                "You have borne off a checker, so you cannot lose a gammon. If you resign a "
                "single game here, it is accepted automatically."
            ),
            scene("6x5 5x4 4x3 3x2", "2x2 1x2"),
        ),
    ),
    Rule(
        _("Playing with a clock"),
        _(
            "Each turn begins with a *delay* that costs you nothing. Any time beyond it comes out "
            "of your *reserve time*, which must last the whole match. If that runs out, you lose "
            "the match, unless you were already certain to win it with this game."
        ),
        Table(
            _("With a delay of 10 seconds and a reserve of 60. Unused delay is not saved up."),
            (_("Turn"), _("Seconds taken"), _("Reserve left")),
            ((1, 4, 60), (2, 25, 45), (3, 10, 45)),
        ),
    ),
)
