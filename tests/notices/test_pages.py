"""The bell and the list without JavaScript, and what becomes of notices with their players."""

import re

from django.utils import timezone

from accounts.guests import create_guest
from accounts.models import Player
from notices.models import Notice
from tavlino import players
from tavlino.purge import purge
from tests.notices.causes import tell


def listed(client):
    return re.findall(r'<a class="card" href="[^"]+">(.*?)</a>', client.get("/notices/").text)


def bell(client):
    return re.search(r'class="bell-count".*?>(\d*)<', client.get("/ratings/").text)[1]


def test_a_result_is_listed_once_and_a_turn_until_it_is_played(visit, ane, jon):
    tell(ane, jon, match="a")
    tell(ane, jon, "match_over", match="b", result="won")
    client = visit(ane)
    assert (bell(client), bell(visit(jon))) == ("2", "")
    assert listed(client) == ["You won your match against Jon.", "It is your turn against Jon."]
    tell(ane, jon, "match_over", match="b", result="won")
    assert (listed(client), bell(client)) == (["It is your turn against Jon."], "1")


def test_a_visitor_with_no_player_has_no_bell(db, client):
    page = client.get("/notices/")
    assert (page.status_code, "bell" in page.text, "js/notices/" in page.text) == (
        200,
        False,
        False,
    )


def test_a_name_is_never_kept(visit, ane, jon):
    tell(ane, jon)
    Player.objects.filter(pk=jon.pk).update(username="Jon <b>")
    assert listed(visit(ane)) == ["It is your turn against Jon &lt;b&gt;."]
    players.erase(jon)
    assert listed(visit(ane)) == ["It is your turn against Former player."]


def test_a_guests_notices_follow_them_into_an_account(visit, ane, jon):
    guest = create_guest()
    tell(guest, jon, match="a")
    tell(jon, guest, match="b")
    tell(ane, guest, match="c")
    players.merge(guest, ane)
    assert [each["url"] for each in players.export(ane)["notices"]] == ["/m/a/"]
    assert listed(visit(jon)) == ["It is your turn against Ane."]


def test_the_purge_takes_old_results_and_is_not_held_up_by_a_notice(time, ane, jon):
    guest = create_guest()
    Player.objects.filter(pk=guest.pk).update(date_joined=timezone.now())
    tell(ane, jon, match="a")
    tell(ane, jon, "match_over", match="b", result="won")
    tell(guest, jon, match="c")
    time.passes(days=31)
    removed = purge()
    assert (removed["notices"], removed["guests"], Notice.objects.get().url) == (1, 1, "/m/a/")
