"""A list makes the same number of queries however many rows it has."""

import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from games.models import Terms
from games.services import chat, presence
from games.services.lobby import challenges, conduct, pairing
from tests.play import act, play_on, start_match

PAGES = [
    "/play/",
    "/play/lists/",
    "/leaderboard/",
    "/blocks/",
    "/admin/",
    "/admin/accounts/player/",
    "/admin/games/match/",
    "/admin/games/match/?q=rival",
    "/admin/games/match/{match}/change/",
    "/admin/games/moverecord/?match={match}",
    "/admin/games/report/",
    "/admin/games/report/{report}/change/",
    "/admin/admin/logentry/",
]


def add_a_row_to_each_list(me, match, number):
    rival, foe = (Player.objects.create_user(f"{kind} {number}") for kind in ("Rival", "Foe"))
    start_match([me, rival])
    start_match([rival, foe], listed=True)
    act(start_match([me, rival], time_control="fast", rated=True), "resign_match")
    waiting = challenges.accept(challenges.invite(me, Terms(3)), rival)
    presence.announce(waiting.seats.get(player=rival), present=True)
    challenges.invite(rival, Terms(3), me)
    challenges.invite(me, Terms(3), rival)
    pairing.seek(rival, Terms(2 * number + 1))
    conduct.block(me, foe)
    conduct.report(match, me, rival, "other", "")
    chat.say(match.id, 0, "Hello")
    play_on(match, actions=1)
    LogEntry.objects.log_actions(me.pk, [foe], CHANGE, "Suspended the player")


@pytest.mark.usefixtures("time")
def test_lists_make_a_constant_number_of_queries(visit):
    me = Player.objects.create_superuser("Me")
    client, match = visit(me), start_match()

    def counts():
        found = {}
        for page in PAGES:
            path = page.format(match=match.id, report=match.reports.earliest("pk").pk)
            with CaptureQueriesContext(connection) as queries:
                assert client.get(path).status_code == 200
            found[page] = len(queries)
        return found

    add_a_row_to_each_list(me, match, 0)
    counts()  # Fills Django's cache of content types.
    few = counts()
    for number in (1, 2, 3):
        add_a_row_to_each_list(me, match, number)
    assert counts() == few
