import pytest

from accounts.guests import create_guest
from games.models import Block, Challenge, Match, Report, Terms
from games.refusals import Reason, RefusedError
from games.rules.errors import RuleError
from games.services import chat, rematch
from games.services.lobby import challenges, conduct
from tavlino import players
from tests.play import act, start_match


def test_a_block_closes_chat_and_rematch_until_it_is_lifted(visit, ada, bo):
    match = act(start_match([ada, bo]), "resign_match")
    rematch.request_rematch(match.id, 0)
    visit(ada).post("/blocks/add/", {"name": "Bo"})
    for seat in (0, 1):
        with pytest.raises(RefusedError, match=Reason.CHAT_CLOSED):
            chat.say(match.id, seat, "Hello")
        with pytest.raises(RuleError):
            rematch.request_rematch(match.id, seat)

    visit(bo).post("/blocks/remove/", {"name": "Ada"})
    assert 'value="Bo"' in visit(ada).get("/blocks/").text
    visit(ada).post("/blocks/remove/", {"name": "Bo"})
    chat.say(match.id, 1, "Hello")
    for seat in (0, 1):
        rematch.request_rematch(match.id, seat)
    assert (match.chat.count(), Match.objects.count()) == (1, 2)


def test_a_block_ends_and_prevents_challenges(visit, ada, bo):
    challenges.invite(ada, Terms(3), bo)
    challenges.invite(bo, Terms(3), ada)
    conduct.block(ada, bo)
    assert not Challenge.objects.pending().exists()
    for player, name in ((ada, "Bo"), (bo, "Ada")):
        page = visit(player).post("/play/challenge/", {"opponent": name, "length": 3})
        assert "That player cannot be challenged." in page.text
    visit(bo).post(f"/i/{challenges.invite(ada, Terms(3)).code}/accept/")
    assert not Match.objects.exists()


def test_blocking_takes_a_player_and_another_player(visit, ada, bo):
    assert visit().post("/blocks/add/", {"name": "Bo"}).status_code == 403
    for name in ("Ada", "Nobody", ""):
        assert visit(ada).post("/blocks/add/", {"name": name}).status_code == 404
    for elsewhere in ("//example.org/", "home"):
        assert visit(ada).post("/blocks/add/", {"name": "Bo", "next": elsewhere}).url == "/blocks/"
    assert Block.objects.count() == 1


def test_a_player_reports_their_opponent(visit, ada, bo):
    path = f"/m/{start_match([ada, bo]).id}/report/"
    too_long = visit(bo).post(path, {"complaint": "abuse", "details": "x" * 1001})
    assert (too_long.status_code, "x" * 1001 in too_long.text) == (400, True)
    visit(bo).post(path, {"complaint": "abuse", "details": "Rude"})
    report = Report.objects.get()
    assert (report.reporter, report.accused, report.details) == (bo, ada, "Rude")


def test_spectators_report_nobody_and_nobody_reports_the_ai(visit, ada, bo, cleo):
    fields = {"complaint": "abuse"}
    path = f"/m/{start_match([ada, bo]).id}/report/"
    assert [visit(who).post(path, fields).status_code for who in (None, cleo)] == [403, 403]
    assert visit(ada).post(f"/m/{start_match([ada, 1]).id}/report/", fields).status_code == 302
    assert not Report.objects.exists()


def test_a_guest_who_signs_in_keeps_links_blocks_and_reports(ada, bo, cleo):
    guest = create_guest()
    link = challenges.invite(guest, Terms(3))
    challenges.invite(guest, Terms(3), ada)
    match = start_match([guest, bo])
    conduct.report(match, guest, bo, "abuse", "")
    conduct.report(match, bo, guest, "abuse", "")
    for blocker, blocked in ((guest, bo), (ada, bo), (cleo, guest), (guest, ada), (ada, guest)):
        conduct.block(blocker, blocked)

    players.merge(guest, ada)
    assert list(ada.challenges_sent.all()) == [link]
    assert set(Block.objects.values_list("blocker", "blocked")) == {
        (ada.pk, bo.pk),
        (cleo.pk, ada.pk),
    }
    assert (ada.reports_made.count(), ada.reports_received.count()) == (1, 1)


def test_a_players_data_holds_their_own_words_and_goes_with_them(ada, bo):
    match = start_match([ada, bo])
    challenges.invite(ada, Terms(7), bo)
    conduct.block(ada, bo)
    conduct.report(match, ada, bo, "abuse", "Mine")
    conduct.report(match, bo, ada, "abuse", "Theirs")

    data = players.export(ada)
    assert [(each["to"], each["length"]) for each in data["challenges"]] == [("Bo", 7)]
    assert [each["name"] for each in data["blocks"]] == ["Bo"]
    assert [each["details"] for each in data["reports"]] == ["Mine"]

    players.erase(ada)
    kept = Report.objects.order_by("pk").values_list("reporter", "accused", "details")
    assert list(kept) == [(None, bo.pk, ""), (bo.pk, None, "Theirs")]
    assert list(Challenge.objects.values_list("challenger", "answer")) == [(None, "withdrawn")]
    assert not Block.objects.exists()
