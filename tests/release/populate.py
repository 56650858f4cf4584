"""A little of everything that a site stores, written through its own pages and services."""

from django.core import mail
from django.test import Client, override_settings
from django.utils import timezone

from accounts.models import Player
from games.models import Blunder, Report, Terms
from games.services import chat, grading, matches, seeds, uptime
from games.services.lobby import challenges, conduct
from tests.accounts.people import PASSWORD, mailed_link, sign_in, sign_up, signed_in
from tests.play import act, exchange_seeds, play_on, start_match
from tests.review.sample import imported
from tutorial.practice import services as practice


@override_settings(EMAIL_BACKEND="django.core.mail.backends.locmem.EmailBackend")
def populate():
    """Returns what a test needs to find it all again."""
    mail.outbox = []
    clients = {role: Client() for role in ("confirmed", "unconfirmed", "guest", "moderator")}
    sign_up(clients["confirmed"], "Iñaki", email="inaki@club.test")
    clients["confirmed"].post(mailed_link())
    sign_up(clients["unconfirmed"], "Maite", email="maite@club.test")
    Player.objects.create_superuser("Itziar", password=PASSWORD)
    sign_in(clients["moderator"], "Itziar")
    for role in ("guest", "confirmed"):
        clients[role].post("/en/learn/board/home/answer/", {"answer": 6})
    inaki, maite, guest, _ = map(signed_in, clients.values())
    pest = Player.objects.create_user("Unai")

    stored = _matches(inaki, maite, guest, pest)
    conduct.report(stored["resigned"], maite, pest, "stalling", "He never moves")
    conduct.block(maite, pest)
    suspension = {"action": "suspend", "_selected_action": pest.pk}
    clients["moderator"].post("/admin/accounts/player/", suspension)

    while grading.grade_next():
        pass
    practice.adopt(inaki, stored["imported"].seats.get(number=0))
    blunder = Blunder.objects.filter(seat__match=stored["imported"]).earliest("seq")
    practice.record_answer(inaki, blunder, right=True)

    invitation = challenges.invite(inaki, Terms(5, time_control="normal"))
    uptime.beat()
    return {
        "written_at": timezone.now().isoformat(),
        "password": PASSWORD,
        "sessions": {role: client.session.session_key for role, client in clients.items()},
        "confirmation": mailed_link(),
        "matches": {kind: match.id for kind, match in stored.items()},
        "invitation": invitation.get_absolute_url(),
        "blunder": blunder.pk,
        "report": Report.objects.get().pk,
    }


def _matches(inaki, maite, guest, pest):
    rated = Terms(1, time_control="relaxed", rated=True, listed=True)
    stored = {
        "finished": play_on(exchange_seeds(matches.create_match(rated, [inaki, maite]))),
        "resigned": play_on(act(play_on(start_match([maite, pest]), 2), "resign_match", seat=1)),
        "cancelled": matches.create_match(Terms(3), [guest, inaki]),
        "imported": imported(inaki),
        "untimed": play_on(start_match([guest, maite], length=1), 8),
        "timed": play_on(start_match([inaki, maite], 1, time_control="fast", rated=True), 8),
        "against_ai": play_on(start_match([guest, 1], length=1, coached=True), 4),
        "waiting": matches.create_match(Terms(7, time_control="relaxed"), [inaki, maite]),
        "unwanted": matches.create_match(Terms(3), [inaki, maite]),
    }
    matches.cancel(stored["cancelled"].id)
    seeds.reveal(stored["cancelled"].id)
    for kind in ("finished", "resigned", "untimed"):
        chat.say(stored[kind].id, 0, "Zorte on!")
        chat.say(stored[kind].id, 1, "¡Igualmente! 🎲")
    # The AI would move as soon as the site starts, before anything has been read.
    while stored["against_ai"].state.awaited != 0:
        play_on(stored["against_ai"], 1)
    return stored
