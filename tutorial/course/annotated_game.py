"""The game that ends the strategy course. The learner starts."""

from django.utils.translation import gettext_lazy as _

from .commentary import Ask, CubeMove, Move

MOVES = (
    Move(
        (5, 4),
        "24/20 13/8",
        _("The usual opening: you split towards the best anchor, and bring a checker down."),
    ),
    Move(
        (5, 3),
        "13/5*",
        _(
            "Your opponent could make the 3 point, but fights for the 5 point instead. Left "
            "alone, you might anchor there."
        ),
    ),
    Move(
        (5, 4),
        "bar/20* 24/20",
        _(
            "A perfect roll: you hit, and make the best anchor. You lead by 25 pips, and cannot "
            "be shut out."
        ),
        Ask(
            "hit-and-anchor",
            _("You are on the bar, and roll 5-4."),
            _("Enter with a hit. Can the other die protect that checker?"),
            dict.fromkeys(
                ("bar/20*/16", "bar/20* 13/9"),
                _(
                    "The hit is right, but your back checkers stay apart, when they could have "
                    "made an anchor."
                ),
            ),
        ),
    ),
    Move(
        (3, 2),
        "bar/22 24/22",
        _(
            "With three checkers back, your opponent takes an anchor too. It is a deeper one than "
            "yours."
        ),
    ),
    Move(
        (6, 5),
        "13/2",
        _("An awkward roll. You keep the anchor, and leave the blot where only a 1 can hit it."),
    ),
    Move(
        (6, 3),
        "13/7 6/3",
        _("A miss. Your opponent is behind and has an anchor, so they boldly slot two points."),
    ),
    Move(
        (4, 3), "13/10 6/2", _("You cannot hit, so you cover your blot and bring down a builder.")
    ),
    Move(
        (2, 1),
        "8/7 6/4",
        _(
            "Your opponent makes the 7 point and starts the 4 point. You are already past those "
            "two blots at home, so they are in little danger."
        ),
    ),
    Move(
        (6, 2),
        "10/4 6/4",
        _("The builder does its job. You have a third home point, and no blot."),
        Ask(
            "use-the-builder",
            _("Your builder was not hit. Play 6-2."),
            _("Which point can two checkers reach?"),
        ),
    ),
    Move(
        (6, 1),
        "24/18 4/3",
        _(
            "Your opponent makes a second home point, and moves the spare back checker up, to get "
            "in the way of your checkers."
        ),
    ),
    Move(
        (5, 5),
        "20/10(2)",
        _(
            "You lead by 47 pips, so the anchor has done its work. Doublets let both checkers "
            "leave together."
        ),
        Ask(
            "leave-together",
            _("You roll 5-5. Is it time to leave the anchor?"),
            _("Count the race, and keep your checkers in pairs."),
            {
                "20/15(2) 13/8(2)": _(
                    "That gives up the midpoint, and strands two checkers far from any safe "
                    "landing place."
                )
            },
        ),
    ),
    Move(
        (6, 1),
        "13/7 6/5",
        _("Your opponent now needs a hit to win. They stay back, and hurry to build a home board."),
    ),
    CubeMove(
        "double",
        _(
            "You lead by 40 pips, have more home points and threaten the blot on your 7 point. "
            "You win 71 per cent of games."
        ),
        Ask(
            "the-cube",
            _("You are on roll. Do you double?"),
            _("Go through the race, the position and the threats."),
            {
                "roll": _(
                    "If you make your 7 point on top of that blot, your opponent will no longer "
                    "take."
                )
            },
        ),
    ),
    CubeMove(
        "take",
        _(
            "A correct take. With an anchor, and several of your points still to be cleared, your "
            "opponent wins 29 per cent of games."
        ),
    ),
    Move(
        (6, 5),
        "13/8 13/7*",
        _(
            "You clear the midpoint with a hit. It leaves 10 shots, but now is the time, while "
            "your opponent’s home board is weak."
        ),
    ),
    Move(
        (6, 5),
        "bar/14",
        _(
            "Your opponent enters and misses. The spare checker runs on, so that it can play the "
            "coming rolls while the anchor waits."
        ),
    ),
    Move((6, 5), "8/2 7/2", _("It is ugly to stack the 2 point, but this leaves no shot.")),
    Move(
        (3, 1),
        "13/12 8/5",
        _("Your opponent makes the 5 point. From now on, a hit would be dangerous for you."),
    ),
    Move(
        (5, 1),
        "10/5 6/5",
        _(
            "You make the 5 point, which you need as a landing place, and start to clear the 10 "
            "point. It costs only 4 shots."
        ),
        Ask(
            "pay-now",
            _("You can play 5-1 with no blot. Should you?"),
            _("A small risk now may spare you a larger one later."),
            {
                "8/2": _(
                    "That is safe for one turn, but the 10 point is still to be cleared, and your "
                    "opponent’s home board keeps improving."
                )
            },
        ),
    ),
    Move((6, 3), "12/6 7/4", _("Another miss. Your opponent starts the next home point.")),
    Move(
        (5, 1),
        "10/5 2/1",
        _(
            "The blot gets to safety. The one on your 1 point is behind the anchor, so it cannot "
            "be hit."
        ),
    ),
    Move(
        (2, 1),
        "14/13 6/4",
        _("Your opponent has five points in a row. One hit would now turn the game round."),
    ),
    Move(
        (6, 4), "8/4 8/2", _("The two spare checkers leave the 8 point, and a pair stays behind.")
    ),
    Move(
        (6, 1),
        "13/6",
        _(
            "This is timing at work: a spare checker plays the roll, and both the anchor and the "
            "prime stay whole."
        ),
    ),
    Move((6, 2), "8/6 8/2", _("You clear your rear point safely, and every checker is home.")),
    Move(
        (5, 4),
        "13/8 6/2",
        _(
            "The last spare checkers move up, and the prime is six points long. But the time to "
            "wait has run out."
        ),
    ),
    Move(
        (6, 6),
        "6/off(3) 5/off",
        _("Forced, and lucky: four checkers are off, and no blot can be hit."),
    ),
    Move(
        (5, 4),
        "22/13",
        _(
            "Rather than break the prime, your opponent runs with one checker. The other stays "
            "for a last shot."
        ),
    ),
    Move(
        (5, 4),
        "5/1 5/off",
        _("You clear the 5 point, and leave nothing to hit."),
        Ask(
            "no-shot",
            _("One enemy checker is still waiting. Play 5-4."),
            _("Safety comes before speed."),
            {
                "5/off 4/off": _(
                    "That takes two checkers off, but leaves a blot on the 5 point, with a full "
                    "prime waiting for it."
                )
            },
        ),
    ),
    Move(
        (4, 3),
        "13/6",
        _("Your opponent keeps waiting, though each turn back there raises the risk of a gammon."),
    ),
    Move((6, 2), "4/off 2/off", _("Two more come off, and a pair stays on the 4 point.")),
    Move((5, 4), "8/4 8/3", _("One more turn of waiting. Meanwhile two checkers come home.")),
    Move(
        (6, 4),
        "4/off(2)",
        _(
            "There is no more contact, and the game is yours. The question now is whether it will "
            "be a gammon."
        ),
    ),
    Move((6, 4), "22/12", _("The last back checker runs for home.")),
    Move((4, 2), "2/off(2)", _("In a race, take off as many as you can.")),
    Move((5, 3), "7/4 7/2", _("Each die brings a checker home, and only one is left outside.")),
    Move((6, 1), "2/off 1/off", _("Any roll will now bear off your last two checkers.")),
    Move(
        (5, 2),
        "12/7 6/4",
        _(
            "Your opponent needed to get that checker home and bear one off, and this roll is too "
            "small."
        ),
    ),
    Move((2, 1), "2/off 1/off", _("You win a gammon with the cube at 2, which is 4 points.")),
)
