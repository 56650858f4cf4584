from django.utils.translation import gettext_lazy as _

from games.rules.errors import Rule
from games.rules.position import BAR, OFF
from games.wording import RULES
from tutorial.course import facts
from tutorial.course.choices import YES_OR_NO
from tutorial.course.exercises import Goal, Play, Question
from tutorial.course.lesson import Lesson
from tutorial.course.parts import Diagram, Text
from tutorial.course.scenes import scene

LESSON = Lesson(
    slug="bearing-off",
    title=_("Bearing off"),
    summary=_("The last stretch: taking your checkers off the board."),
    parts=(
        Text(
            _(
                "Once all your checkers are home, you may *bear off*: a 4 takes a checker off the "
                "4 point, a 2 off the 2 point."
            )
        ),
        Play(
            slug="first-checker",
            task=_("Bear off your first checker with this 4-2."),
            hint=_("First bring the checker on the 8 point home."),
            why=_("One die brings the back checker home, and the other bears off."),
            state=scene(
                {8: 1, 6: 3, 5: 3, 4: 3, 3: 3, 2: 2}, {7: 2, 6: 4, 5: 4, 4: 3, 3: 2}, dice=(4, 2)
            ),
            goal=Goal(_("That is legal, but no checker is off yet."), hold={OFF: 1}),
        ),
        Text(
            _(
                "If you have no checker on the point that the die names, you must move one from a "
                "point with a higher number. If there is no such checker either, bear one off "
                "from the highest-numbered point that you occupy."
            )
        ),
        Play(
            slug="empty-point",
            task=_("You have nothing on the 5 point. Play this 5-2, and bear off if you can."),
            hint=_("While you have checkers on the 6 point, the 5 must move one of them."),
            why=_("The 5 moves a checker from 6 to 1, and only the 2 bears off."),
            state=scene({6: 3, 4: 3, 3: 2, 2: 2}, {5: 3, 4: 3, 3: 2, 2: 2}, dice=(5, 2)),
            goal=Goal(_("That is legal, but the 2 could have borne off a checker."), hold={OFF: 6}),
        ),
        Diagram(
            _("With nothing on 6 or 5, both dice bear off from the 4 point."),
            scene({4: 3, 3: 3, 2: 2}, {5: 2, 4: 3, 3: 2, 2: 2}, dice=(6, 5)),
            arrows=((4, OFF), (4, OFF)),
        ),
        Play(
            slug="larger-die",
            task=_("Bear off two checkers with this 6-3."),
            hint=_("Your highest point is the 4 point."),
            why=_("The 6 bears off from the 4 point, and the 3 from its own."),
            state=scene({4: 2, 3: 2, 1: 2}, {5: 2, 4: 2, 2: 2}, dice=(6, 3)),
            goal=Goal(_("That is legal, but only one checker came off."), hold={OFF: 11}),
        ),
        Text(
            _(
                "You may move inside your home board instead of bearing off. It can be wise: if "
                "you are hit, that checker must come all the way home before you bear off any "
                "more."
            )
        ),
        Play(
            slug="stay-safe",
            task=_("Your opponent is waiting on the bar. Play 6-1 without leaving a blot."),
            hint=_("Clear both checkers from the 6 point."),
            why=_("The 6 bears off, and the 1 moves its partner to safety."),
            state=scene(
                {6: 2, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2}, {BAR: 1, 6: 4, 5: 4, 4: 3, 3: 3}, dice=(6, 1)
            ),
            goal=Goal(_("That is legal, but the blot on your 6 point could be hit."), hold={5: 4}),
        ),
        Question(
            slug="after-a-hit",
            task=_("You were hit, and have entered again. Can you bear off with this 4-3?"),
            hint=_("Look at the 22 point."),
            why=_("That checker must come home first. Those already off stay off."),
            rule=RULES[Rule.NOT_ALL_HOME],
            state=scene({22: 1, 4: 3, 3: 3, 2: 3}, {11: 1, 6: 4, 5: 4, 4: 4, 2: 2}, dice=(4, 3)),
            fact=facts.can_bear_off,
            choices=YES_OR_NO,
        ),
    ),
)
