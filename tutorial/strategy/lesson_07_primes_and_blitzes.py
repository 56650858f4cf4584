from django.utils.translation import gettext_lazy as _

from tutorial.course.lesson import StrategyLesson
from tutorial.course.parts import Summary, Text
from tutorial.course.problems import BestPlay
from tutorial.course.scenes import scene

LESSON = StrategyLesson(
    slug="primes-and-blitzes",
    title=_("Primes and blitzes"),
    summary=_("Two ways to trap your opponent: build a wall, or keep hitting."),
    parts=(
        Text(
            _(
                "Points in a row form a *prime*. A checker behind five of them can get past only "
                "from the very edge, and only with a 6. Behind six, it cannot get past at all. "
                "While it waits, your opponent must still play every roll, and their other points "
                "start to break up."
            )
        ),
        BestPlay(
            slug="fill-the-gap",
            task=_("You can hit or build with this 4-3."),
            hint=_("Which point is missing from your wall?"),
            why=_(
                "The 7 point joins your other points into a prime of five, with two enemy "
                "checkers behind it."
            ),
            state=scene("24x2 13x2 11 10 9 8x2 6x2 5x2 4x2", "23 22 13x3 8x4 6x4 3x2", dice=(4, 3)),
            answers=("11/7 10/7",),
            traps={
                "10/3*": _(
                    "A hit lasts for one turn, and leaves the gap in your wall open. A prime can "
                    "last all game."
                )
            },
        ),
        BestPlay(
            slug="full-prime",
            task=_("Your opponent’s last back checker is ready to jump. Play 6-1."),
            hint=_("Count how many points in a row you could have."),
            why=_(
                "Six points in a row: no roll gets past them. There is no need to hit a checker "
                "that cannot escape."
            ),
            state=scene(
                "22x2 13x2 8x2 7 6x2 5x2 4x2 3x2", "23 11 8x2 7x4 6x2 5x2 4x2 2", dice=(6, 1)
            ),
            answers=("13/12 13/7",),
            traps={
                "8/7 8/2*": _(
                    "That gives up the 8 point and risks a return hit, when you could have shut "
                    "the way completely."
                )
            },
        ),
        Text(
            _(
                "When you are the one behind a prime, move up to its edge. You may be attacked "
                "there, but from farther back no single die gets you out."
            )
        ),
        BestPlay(
            slug="edge",
            task=_("Each side has a prime of five points. Play 5-2."),
            hint=_("From which point would a 6 take you over the prime?"),
            why=_("From the 22 point any 6 gets you out, and that is 11 rolls each turn."),
            state=scene(
                "24 13x3 8x2 7x2 6x3 5x2 4x2", "24x2 13x2 8x2 7x2 6x3 5x2 4x2", dice=(5, 2)
            ),
            answers=("24/22 13/8",),
            traps={
                "13/6": _(
                    "You still need a 2 and then a 6 to escape. While you wait for both, your own "
                    "prime may break."
                )
            },
        ),
        Text(
            _(
                "The other way to trap checkers is the *blitz*. You hit every blot in your home "
                "board, and make points as fast as you can, in any order. If you close the board "
                "before your opponent anchors, you usually win a gammon. It works best with about "
                "ten checkers on your side of the board, against split back checkers."
            )
        ),
        BestPlay(
            slug="start-the-blitz",
            task=_("Your opponent has split the back checkers, and you roll 5-5."),
            hint=_("You can make a point on top of each blot."),
            why=_(
                "Two checkers are on the bar against three home points. In a blitz even the 1 "
                "point is useful, since it blocks an entry like any other."
            ),
            state=scene(theirs="24 22 13x4 8x4 6x5", dice=(5, 5)),
            answers=("8/3*(2) 6/1*(2)",),
            traps={
                "13/3*(2)": _(
                    "That hits only one checker. The other stays put, and may soon be joined to "
                    "make an anchor."
                )
            },
        ),
        BestPlay(
            slug="keep-hitting",
            task=_("One checker has entered, on your 5 point. Play 6-1."),
            hint=_("What happens if your opponent rolls a 5?"),
            why=_(
                "An anchor would end your attack, so you hit even though you leave a blot. The 6 "
                "brings another checker to cover it."
            ),
            state=scene("24x2 13x5 8 6x3 3x2 1x2", "25 20 13x4 8x4 6x5", dice=(6, 1)),
            answers=("13/7 6/5*",),
            traps={
                "13/7 8/7": _(
                    "That lets your opponent make the best anchor with any 5. Your checkers on "
                    "the low points would then be wasted."
                )
            },
        ),
        BestPlay(
            slug="press-on",
            task=_("Attack or defend with this 5-4?"),
            hint=_("While your opponent is on the bar, your back checkers are in little danger."),
            why=_(
                "You make a fourth home point and put a second checker on the bar. You now win a "
                "gammon in 43 per cent of games."
            ),
            state=scene("24 21 13x3 8 7 6x3 4x2 3x2 1", "25 23 13x3 8x3 7x2 6x5", dice=(5, 4)),
            answers=("7/2* 6/2",),
            traps={
                "24/20 6/1": _(
                    "That makes a point too, but it leaves the enemy blot in place, and any 2 "
                    "makes an anchor there."
                )
            },
        ),
        Summary(
            (
                _("For a prime, make points in a row, and value them above hits."),
                _("Behind a prime, get to its edge."),
                _("In a blitz, keep hitting, so that your opponent never anchors."),
            )
        ),
    ),
)
