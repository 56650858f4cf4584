"""Bots are known to be bots, and challenges through the API."""

import pytest

from accounts.guests import create_guest
from accounts.refusals import RefusalError
from clubs.selectors import tables
from clubs.services import clubs, entries, tournaments
from games.models import Challenge, Match, Terms
from games.services import presence
from games.services.lobby import challenges, pairing
from games.services.matches import create_match
from tavlino import bots, players
from tests.api.conftest import Caller, refusal
from tests.clubs.night import Night, refused
from tests.play import act, exchange_seeds, start_match


def test_only_an_account_with_no_matches_becomes_a_bot(visit, ada, bo, cleo):
    start_match([bo, 1])
    rated = challenges.invite(cleo, Terms(3, time_control="fast", rated=True), ada)
    for player in (ada, ada, bo):
        page = visit(player).post("/accounts/bot/", {"sure": "on"}, follow=True)
        player.refresh_from_db()
    assert (ada.is_bot, bo.is_bot, "has no matches" in page.text) == (True, False, True)
    assert not Challenge.objects.get(pk=rated.pk).is_pending


def test_it_is_marked_wherever_its_name_shows(visit, ada, bot):
    invitation = challenges.invite(bot, Terms(1, listed=True), ada)
    presence.note_online([bot.pk])
    pages = [
        visit(ada).get(path).text for path in ("/", "/play/", f"/i/{invitation}/", "/notices/")
    ]
    match = act(exchange_seeds(challenges.accept(invitation, ada)), "resign_match")
    paths = ["/", "/play/", "/players/Gnu/", "/players/Ada/"]
    paths += [f"/m/{match}/{part}" for part in ("", "replay/", "verify/", "match.mat")]
    for text in pages + [visit(ada).get(path).text for path in paths]:
        shown = text.replace("/Gnu/", "").replace("=Gnu", "").replace('value="Gnu"', "")
        assert shown.count("Gnu") == shown.count("Gnu (bot)") > 0


def test_the_lobby_lists_it_apart_from_people(time, visit, bot):
    presence.note_online([bot.pk])
    page = visit().get("/play/").context
    assert (page["bots"], page["here"], page["unnamed_here"]) == ([bot], [], 0)
    time.passes(minutes=1)
    assert visit().get("/play/").context["bots"] == []


def test_it_plays_nothing_rated_and_is_not_paired(visit, ada, bot):
    rated = {"length": 3, "clock": "fast", "rated": True}
    for who, opponent in ((ada, "Gnu"), (bot, "Ada"), (bot, None)):
        answer = Caller(who).post("challenges", opponent=opponent, **rated)
        assert "bot cannot be rated" in answer.json()["message"]
    link = Caller(ada).post("challenges", **rated).json()["code"]
    pairing.seek(ada, Terms(3, time_control="daily"))
    for code in (link, Challenge.objects.open().get().code):
        assert refusal(Caller(bot).post(f"challenges/{code}/accept")) == (409, "for_people")
    assert "for people" in visit(bot).post("/play/", {"length": 3, "clock": "daily"}).text
    with pytest.raises(ValueError, match="rated"):
        create_match(Terms(3, time_control="fast", rated=True), [ada, bot])
    assert not Match.objects.exists()


def test_a_challenge_is_listed_noticed_and_accepted_once(ada, bot):
    person, program = Caller(ada), Caller(bot)
    code = person.post("challenges", opponent="gnu", length=9, clock="weekly").json()["code"]
    assert [each["code"] for each in program.every("challenges")] == [code]
    assert [each["code"] for each in person.every("challenges", sent=True)] == [code]
    assert [each["kind"] for each in program.every("me/notices")] == ["challenge"]
    first, second = (program.post(f"challenges/{code}/accept").json() for _ in range(2))
    assert first["id"] == second["id"] == person.get(f"challenges/{code}").json()["match"]
    assert (first["length"], first["clock"], first["seats"][1]["bot"]) == (9, "weekly", True)


def test_the_pages_own_rules_refuse_bad_terms(ada):
    for body, words in (({"length": 4}, "length:"), ({"length": 3, "opponent": "X"}, "No player")):
        answer = Caller(ada).post("challenges", **body)
        assert (refusal(answer), words in answer.json()["message"]) == ((400, "invalid"), True)


def test_it_enters_a_tournament_only_if_allowed_and_moves_no_rating(ada, bot):
    club = clubs.found(ada, name="Ours")
    night = Night(1, ["Ane"], club, ada, start=False, format="knockout", venue="mixed", rated=True)
    program, path = Caller(bot), f"tournaments/{night.id}/join"
    assert refusal(program.post(path)) == (409, "no_bots")
    with refused("bot_keeps_name"):
        entries.claim(bot, night.id, 2)
    entries.withdraw(ada, night.id, 2)
    tournaments.edit(ada, night.id, allows_bots=True)
    assert "Gnu (bot)" in [each["name"] for each in program.post(path).json()["standings"]]
    with refused("bot_keeps_name"):
        entries.rename(ada, night.id, 3, "Garazi")
    tournaments.start(ada, night.id)
    night.attend()
    night.attend()
    assert Match.objects.get().rated is False
    night.play_out()
    assert tables.ratings(club) == []
    season = program.get(f"clubs/{club.slug}/seasons").json()[0]["id"]
    assert "Gnu (bot)" in program.get(f"clubs/{club.slug}/seasons/{season}").text


def test_it_is_marked_in_a_tournaments_log(bot):
    night = Night(names=["Ane", "Unai"], director=bot)
    assert {line.actor for line in night.overview.log if line.actor} == {"Gnu (bot)"}


def test_an_entrant_cannot_become_a_bot(db):
    with pytest.raises(RefusalError, match="has_matches"):
        bots.become(Night(1, start=False).players[0])


def test_a_guest_who_signs_in_as_a_bot_leaves_no_open_challenge(bot):
    guest = create_guest()
    pairing.seek(guest, Terms(3, time_control="daily"))
    players.merge(guest, bot)
    assert not Challenge.objects.open().exists()
