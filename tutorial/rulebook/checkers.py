"""The rules for moving the checkers."""

from django.utils.translation import gettext_lazy as _

from games.rules.position import BAR, OFF
from tutorial.course.parts import Diagram
from tutorial.course.scenes import scene

from .rule import Rule

_THREE_POINT_BOARD = "24x2 13x3 8x2 6x4 5x2 4x2"
_BEARING_OFF = "5x3 4x3 3x2 2x2"

BOARD = (
    Rule(
        _("The board"),
        _(
            "The board has 24 triangles, called *points|point*, and a strip down the middle, "
            "called the *bar*. Each player numbers the points from their own side, so your 1 "
            "point is your opponent’s 24 point. Your points 1 to 6 are your *home board*."
        ),
        Diagram(
            _(
                "On this page you have the light checkers, and the numbers are yours. Your home "
                "is at the bottom right."
            ),
            scene(),
            homes=True,
            quadrants={
                1: _("Your home"),
                2: _("Outer board"),
                3: _("Outer board"),
                4: _("Opponent’s home"),
            },
        ),
    ),
    Rule(
        _("Setting up"),
        _(
            "Each player has 15 *checkers|checker*. Put two on your 24 point, five on your 13 "
            "point, three on your 8 point and five on your 6 point. Your opponent does the same "
            "from the other side."
        ),
        Diagram(
            _("Your four stacks are marked. Each faces an equal stack of your opponent’s."),
            scene(),
            marks=(24, 13, 8, 6),
        ),
    ),
    Rule(
        _("The aim"),
        _(
            "Bring all your checkers into your home board, and then take them off the board. "
            "Whoever takes off all 15 first wins the game. A checker can only move forwards, to a "
            "point with a lower number, and never backwards."
        ),
        Diagram(
            _(
                "Your checkers follow the arrow, from 24 towards 1. Your opponent’s come the "
                "other way, so the two sides must pass each other."
            ),
            scene(),
            path=True,
        ),
    ),
)

MOVING = (
    Rule(
        _("Who starts"),
        _(
            "Each player rolls one die, and rolls again if the two are equal. Whoever has the "
            "higher number starts, and plays the numbers on both dice. After that the players "
            "take turns, and each rolls two dice."
        ),
        Diagram(
            _("You roll a 3 and your opponent a 1, so you start and play 3-1."),
            scene(dice=(3, 1)),
            arrows=((8, 5), (6, 5)),
        ),
    ),
    Rule(
        _("Each die is one move"),
        _(
            "A die moves one checker forwards by as many points as it shows. You may play the two "
            "dice in either order, with two checkers or with the same one. Any number of your own "
            "checkers may share a point."
        ),
        Diagram(
            _("One way to play a 4 and a 3: from 13 to 9, and from 24 to 21."),
            scene(dice=(4, 3)),
            arrows=((13, 9), (24, 21)),
        ),
    ),
    Rule(
        _("Blocked points"),
        _(
            "A point with two or more of your opponent’s checkers is *blocked|blocked-point*. You "
            "may jump over it, but you may not land on it. When one checker uses both dice, it "
            "lands once for each, and both points must be open."
        ),
        Diagram(
            _(
                "With 6-5 you can run from 24 to 13 by way of 18. You could not play the 5 first, "
                "because 19 is blocked."
            ),
            scene(dice=(6, 5)),
            arrows=((24, 18), (18, 13)),
            marks=(19,),
        ),
    ),
    Rule(
        _("Doublets"),
        _(
            "Two equal dice are *doublets*. You play that number four times, and may share the "
            "four moves among your checkers as you like."
        ),
        Diagram(
            _("With 3-3, two checkers go from 24 to 21, and two from 13 to 10."),
            scene(dice=(3, 3)),
            arrows=((24, 21), (24, 21), (13, 10), (13, 10)),
        ),
    ),
    Rule(
        _("You must play all that you can"),
        _(
            "You cannot pass. If there is any way to play both dice, you must play both. With "
            "doublets, play as many of the four moves as you can. If you can play either die but "
            "not both, you must play the larger."
        ),
        Diagram(
            _(
                "Only your back checker can move. It could play the 6 or the 5, but not both, as "
                "13 is blocked. So it must play the 6."
            ),
            scene("24 4x3 3x4 2x4 1x3", "12x3 8x3 5x3 4x3 3x3", dice=(6, 5)),
            arrows=((24, 18),),
        ),
    ),
    Rule(
        _("When you cannot move"),
        _("If you cannot move at all, you lose the turn, and your opponent rolls."),
        Diagram(
            _(
                "With 6-5 your back checkers would land on 18 or 19, and both are blocked. The "
                "others have no room to move that far."
            ),
            scene("24x2 5x3 4x4 3x3 2x3", "8x3 7x2 6x4 5x3 4x3", dice=(6, 5)),
            marks=(19, 18),
        ),
    ),
)

HITTING = (
    Rule(
        _("Hitting"),
        _(
            "A checker that is alone on a point is a *blot*. If you land on one of your "
            "opponent’s, you *hit* it: it goes on the bar, and must start its journey again. Your "
            "own blots can be hit in the same way."
        ),
        Diagram(
            _("With the 6 of this 6-2, you hit the blot on the 18 point."),
            scene(theirs="24x2 13x4 8x3 7 6x5", dice=(6, 2)),
            arrows=((24, 18), (13, 11)),
        ),
    ),
    Rule(
        _("Entering from the bar"),
        _(
            "A checker on the bar must *enter* before you move any other. It comes into your "
            "opponent’s home board: with a 1 on your 24 point, with a 2 on 23, and so on, if that "
            "point is open. Once your last checker is in, play what is left of the roll with any "
            "checker."
        ),
        Diagram(
            _(
                "With 5-2, the 5 cannot enter, because 20 is blocked. You enter with the 2 on 23, "
                "and then play the 5 from 13 to 8."
            ),
            scene("25 13x5 8x4 6x5", _THREE_POINT_BOARD, dice=(5, 2)),
            arrows=((BAR, 23), (13, 8)),
        ),
    ),
    Rule(
        _("When you cannot enter"),
        _(
            "As long as one of your checkers is on the bar, no other may move. Any die with which "
            "you cannot enter is then lost, and you try again on your next turn."
        ),
        Diagram(
            _(
                "You have two checkers on the bar and roll 6-3. One enters with the 3. The 19 "
                "point is blocked, so the other stays, and the 6 is lost."
            ),
            scene("25x2 13x5 8x3 6x5", _THREE_POINT_BOARD, dice=(6, 3)),
            arrows=((BAR, 22),),
        ),
    ),
)

BEARING_OFF = (
    Rule(
        _("First bring them all home"),
        _(
            "Taking checkers off the board is called *bearing off|bear-off*. You may bear off "
            "only while all your remaining checkers are in your home board. If one is hit, bring "
            "it home before you bear off any more. Those already off stay off."
        ),
        Diagram(
            _("The 4 brings your back checker home, and then the 2 can bear off."),
            scene("8 6x3 5x3 4x3 3x3 2x2", "7x2 6x4 5x4 4x3 3x2", dice=(4, 2)),
            arrows=((8, 4), (2, OFF)),
        ),
    ),
    Rule(
        _("A checker on the die’s point"),
        _(
            "A die bears off a checker from the point with the same number. You need not bear "
            "off: you may use the die to move a checker within your home board instead, if there "
            "is room."
        ),
        Diagram(
            _("With 5-3 you bear off one checker from the 5 point and one from the 3 point."),
            scene("6x2 5x3 4x3 3x2 2x2", _BEARING_OFF, dice=(5, 3)),
            arrows=((5, OFF), (3, OFF)),
        ),
    ),
    Rule(
        _("None there, but some farther back"),
        _(
            "If the point with the die’s number is empty, and you have checkers on a point with a "
            "higher number, you must move one of those. That die bears nothing off."
        ),
        Diagram(
            _("The 5 moves a checker from 6 to 1, and only the 2 bears off."),
            scene("6x3 4x3 3x2 2x2", _BEARING_OFF, dice=(5, 2)),
            arrows=((6, 1), (2, OFF)),
        ),
    ),
    Rule(
        _("None there, and none farther back"),
        _(
            "If you have no checker on the die’s point or on any with a higher number, bear one "
            "off from the highest-numbered point that you occupy."
        ),
        Diagram(
            _("With nothing on 6 or 5, both dice bear off from the 4 point."),
            scene("4x3 3x3 2x2", _BEARING_OFF, dice=(6, 5)),
            arrows=((4, OFF), (4, OFF)),
        ),
    ),
)
