from django.utils.translation import gettext_lazy as _

from tutorial.course import facts
from tutorial.course.choices import YES_OR_NO
from tutorial.course.exercises import Question, Tamper
from tutorial.course.lesson import Lesson
from tutorial.course.parts import Text
from tutorial.course.scenes import scene

LESSON = Lesson(
    slug="fair-dice",
    title=_("Fair dice"),
    summary=_("How you can check that nobody chose your rolls."),
    parts=(
        Text(
            _(
                "First, the *commitment*. Before the match, the server and each player’s device "
                "pick a secret random number, a *seed*. You need do nothing. Each publishes only "
                "its seed’s *fingerprint*, calculated with SHA-256, and after that nobody can "
                "swap a seed unnoticed."
            )
        ),
        Text(
            _(
                "Second, the match. Every roll is calculated from the three seeds together, so "
                "neither the server nor a player can steer it."
            )
        ),
        Text(
            _(
                "Third, *reveal*. When the match ends the server shows its seed, and your browser "
                "can check the fingerprints and recalculate every roll."
            )
        ),
        Tamper(
            slug="change-a-seed",
            task=_("Try to cheat: change one character of the server’s seed, then verify."),
            hint=_("Replace the first 7 with another digit, and watch the fingerprint."),
            why=_("The check fails: the smallest change gives a quite different fingerprint."),
        ),
        Question(
            slug="change-a-roll",
            task=_(
                "Suppose the server keeps its seed, but swaps one roll for 6-6. Does the match "
                "pass the check?"
            ),
            hint=_("The check looks at more than the fingerprints."),
            why=_(
                "The check names the very roll that differs. You can run it after any match here."
            ),
            rule=_("Every roll is recalculated from the seeds and compared."),
            state=scene(dice=(6, 6)),
            fact=facts.verifies_with_last_roll,
            choices=YES_OR_NO,
            board=False,
        ),
        Text(
            _(
                "Could the server look ahead? Not with *sealed dice*: each roll also needs a piece "
                "of a secret that your device releases only when that roll is due. Matches against "
                "the AI are sealed, and two people playing live can ask for it."
            )
        ),
    ),
)
