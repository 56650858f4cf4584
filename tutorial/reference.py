"""The rules on one page."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games.rules.position import BAR, OFF

from .course.parts import Diagram
from .course.scenes import scene
from .course.words import Words


class Section(NamedTuple):
    slug: str
    title: Words
    rules: tuple[Words, ...]
    diagram: Diagram | None = None


SECTIONS = (
    Section(
        "board",
        _("The aim and the board"),
        (
            _(
                "Each player has 15 checkers, and numbers the 24 points from their own side: "
                "one’s 1 is the other’s 24."
            ),
            _("The checkers start with two on 24, five on 13, three on 8 and five on 6."),
            _(
                "They move towards the *home board*, points 1 to 6. The first player to bear off "
                "all 15 wins the game."
            ),
        ),
        Diagram(
            _("The starting position, and the path of the light checkers."),
            scene(),
            homes=True,
            path=True,
        ),
    ),
    Section(
        "moving",
        _("Moving"),
        (
            _(
                "Every game opens with one die each, rolled again on a tie. The higher die starts"
                " and plays both numbers. Then the players take turns with two dice."
            ),
            _("Each die is a separate move, and *doublets* give four."),
            _("No move may end on two or more enemy checkers, not even the stop between two dice."),
            _("You must play as many dice as you can."),
            _("If you can play either die but not both, you must play the larger."),
        ),
        Diagram(
            _("It stops on 18, which is open. The other way, by 19, is blocked."),
            scene(dice=(6, 5)),
            arrows=((24, 18), (18, 13)),
        ),
    ),
    Section(
        "hitting",
        _("Hitting and entering"),
        (
            _("Landing on a lone enemy checker, a *blot*, sends it to the bar."),
            _(
                "Checkers on the bar enter before anything else moves, on the point numbered 25 "
                "minus the die."
            ),
            _("While one of them cannot enter, the remaining dice are lost."),
        ),
        Diagram(
            _("Here a 1, 2 or 3 enters. The points of the other three numbers are blocked."),
            scene({BAR: 1, 13: 5, 8: 4, 6: 5}, {24: 2, 13: 3, 8: 2, 6: 4, 5: 2, 4: 2}),
            marks=(24, 23, 22),
        ),
    ),
    Section(
        "bearing-off",
        _("Bearing off"),
        (
            _(
                "All your remaining checkers must be home. If one is hit, it must come home again"
                " first."
            ),
            _(
                "A die bears off from its own point, or from your highest point when it is larger"
                " than that."
            ),
            _("You may move inside your home board instead."),
        ),
        Diagram(
            _("With nothing on 6 or 5, both dice bear off from the 4 point."),
            scene({4: 3, 3: 3, 2: 2}, {5: 2, 4: 3, 3: 2, 2: 2}, dice=(6, 5)),
            arrows=((4, OFF), (4, OFF)),
        ),
    ),
    Section(
        "result",
        _("Single, gammon and backgammon"),
        (
            _("A *single game*, 1 point: the loser has borne off a checker."),
            _("A *gammon*, 2 points: the loser has borne off none."),
            _(
                "A *backgammon*, 3 points: a gammon with a checker still on the bar or in the "
                "winner’s home board."
            ),
        ),
    ),
    Section(
        "cube",
        _("The doubling cube"),
        (
            _(
                "The cube multiplies the result. You may *double* before rolling, after the "
                "opening roll, when it is centred or yours."
            ),
            _(
                "To *take* doubles the game’s value and gives the taker the cube. To *drop* loses"
                " the game at the value before the double."
            ),
            _("You cannot double once your score plus the cube reaches the match length."),
            _("There is no Jacoby rule, and no beavers or automatic doubles."),
        ),
    ),
    Section(
        "matches",
        _("Matches and the Crawford rule"),
        (
            _(
                "A *match* goes on until a player has the agreed points or more: any odd number "
                "up to 25."
            ),
            _(
                "The cube is in play in matches to 3 or more. It can be turned off only against "
                "the AI."
            ),
            _(
                "The first game after a player first comes within one point of the match is the "
                "*Crawford game*, and has no cube. Later games have it again."
            ),
        ),
    ),
    Section(
        "resigning",
        _("Resigning and clocks"),
        (
            _(
                "Once on each of your turns you may offer to resign a single game, a gammon or a "
                "backgammon, if it is still possible. Your opponent accepts or rejects it; the "
                "most possible, or enough to win the match, is accepted at once."
            ),
            _("You may resign the whole match at any time."),
            _(
                "With a clock, each turn has a *delay* of a few seconds, and only then uses your "
                "*reserve* for the match. Unused delay is lost. An empty reserve loses the match."
            ),
        ),
    ),
)
