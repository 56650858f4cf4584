import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from accounts.guests import create_guest
from accounts.models import Player
from games.models import Challenge, Match, Report, SecretSeed, Status, Terms
from games.services.lobby import challenges
from tavlino import players
from tavlino.panel.base import list_url, page_url


def do(client, action, *rows, **fields):
    fields |= {"action": action, "_selected_action": [row.pk for row in rows]}
    response = client.post(list_url(type(rows[0])), fields, follow=True)
    for row in rows:
        row.refresh_from_db()
    return response


def log():
    entries = LogEntry.objects.order_by("pk")
    return list(entries.values_list("user__username", "change_message", "object_repr"))


def signed_in(player):
    client = Client(headers={"accept-language": "en"})
    client.force_login(player)
    return client


def test_the_panel_takes_no_password_and_lets_in_staff_alone(ada, boss):
    boss.set_password("a long password")
    boss.save()
    for client in (Client(), signed_in(create_guest())):
        chain = client.get("/admin/games/match/", follow=True).redirect_chain
        assert chain[-1][0] == "/accounts/login/?next=/admin/games/match/"
        client.post("/admin/login/", {"username": "Boss", "password": "a long password"})
        assert client.get("/admin/").status_code == 302
    assert signed_in(ada).get("/admin/", follow=True).status_code == 403
    assert signed_in(boss).get("/admin/password_change/").url == "/accounts/password/change/"


def test_a_suspension_shuts_a_player_out_until_it_is_lifted(panel, ada):
    session = signed_in(ada)
    challenges.invite(ada, Terms(3))
    response = do(panel, "suspend", ada, from_page=ada.pk)
    assert response.redirect_chain == [(page_url(Player, ada.pk), 302)]
    assert session.get("/play/").context["user"].is_anonymous
    assert not Challenge.objects.pending().exists()
    do(panel, "reinstate", ada)
    assert ada.is_active
    assert log() == [
        ("Boss", "Suspended the player", "Ada"),
        ("Boss", "Lifted the suspension", "Ada"),
    ]


def test_nobody_locks_themselves_or_the_superuser_out(panel, boss, ada, inaki):
    for action in ("suspend", "unseat"):
        assert "Nothing changed" in do(panel, action, boss).text
    do(panel, "appoint", ada, create_guest())
    do(signed_in(ada), "suspend", boss, inaki)
    do(signed_in(ada), "appoint", inaki)
    assert (boss.is_active, inaki.is_active, inaki.is_staff) == (True, False, False)
    do(panel, "unseat", ada)
    assert list(Player.objects.filter(is_staff=True)) == [boss]


def test_ending_a_match_asks_first_and_leaves_results_alone(panel, busy_site):
    playing, waiting, over = (busy_site[key] for key in ("playing", "waiting", "revealed"))
    winner = over.winner
    assert "cannot be undone" in do(panel, "end", playing, over).text
    assert playing.status == Status.PLAYING
    do(panel, "end", playing, waiting, over, confirmed="")
    assert (playing.state.result.ending, playing.winner) == ("stopped", None)
    assert (waiting.status, over.winner) == (Status.CANCELLED, winner)
    assert sorted(log()) == sorted(("Boss", "Ended the match", m.id) for m in (playing, waiting))


def test_a_retry_reveals_only_a_match_that_is_over(panel, busy_site):
    owed, playing = busy_site["unrevealed"], busy_site["playing"]
    seed = SecretSeed.objects.get(pk=owed.pk).seed
    do(panel, "retry_reveal", owed, playing)
    assert (owed.revealed_seed, playing.revealed_seed) == (seed, "")
    assert log() == [("Boss", "Revealed the seed", owed.id)]


def test_a_failed_reveal_is_told(panel, busy_site):
    SecretSeed.objects.all().delete()
    assert "The reveal failed" in do(panel, "retry_reveal", busy_site["unrevealed"]).text


def test_a_report_shows_the_chat_as_text_and_is_acted_on(panel, busy_site, inaki):
    report = Report.objects.get()
    page = panel.get(page_url(Report, report.pk)).text
    assert "Iñaki:</strong> &lt;b&gt;Boo" in page
    assert "&lt;i&gt;Rude" in page
    do(panel, "suspend_accused", report)
    do(panel, "close", report)
    assert (bool(report.closed_at), report.accused.is_active) == (True, False)
    history = panel.get(f"/admin/accounts/player/{inaki.pk}/history/", follow=True)
    assert [entry.change_message for entry in history.context["cl"].result_list] == [
        "Suspended the player"
    ]


def test_the_log_forgets_an_erased_players_name(panel, ada):
    do(panel, "suspend", ada)
    players.erase(ada)
    assert log() == [("Boss", "Suspended the player", "")]


def test_a_report_outlasts_the_account_that_it_is_about(panel, busy_site, inaki):
    players.erase(inaki)
    report = Report.objects.get(closed_at=None)
    assert "Former player" in panel.get(list_url(Report, state="open")).text
    assert "&lt;i&gt;Rude" in panel.get(page_url(Report, report.pk)).text
    assert "Nothing changed" in do(panel, "suspend_accused", report).text


def test_the_log_outlasts_its_moderators(panel, ada, inaki):
    for name, player in (("Mod", ada), ("Other mod", inaki)):
        moderator, client = Player.objects.create_superuser(name), Client()
        client.force_login(moderator)
        do(client, "suspend", player)
        players.erase(moderator)
    page = panel.get(list_url(LogEntry)).text
    assert (page.count("Former player"), page.count("Suspended the player")) == (2, 2)
    listed = panel.get(list_url(Player)).context["cl"].result_list
    assert {player.username for player in listed} == {"Boss", "Ada", "Iñaki"}
    assert panel.get("/players/%20/").status_code == 404


@pytest.mark.parametrize(("term", "name"), [("IÑA", "Iñaki"), ("@EXAMPLE.org", "Ada")])
def test_players_are_found_by_name_or_address(panel, ada, inaki, term, name):
    found = panel.get(list_url(Player, q=term)).context["cl"].result_list
    assert [player.username for player in found] == [name]


def test_matches_are_found_by_id_fingerprint_or_player(panel, busy_site):
    def found(term):
        return set(panel.get(list_url(Match, q=term)).context["cl"].result_list)

    match = busy_site["against_ai"]
    assert found(match.id) == found(match.server_commitment.upper()) == {match}
    assert found("IÑAKI") == set(busy_site.values()) - {match}
