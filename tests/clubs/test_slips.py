"""A stale page or a hasty tap loses nothing, and a page promises only what will happen."""

import re
from datetime import timedelta

import pytest

from clubs.forms import copied
from clubs.services import clubs, desk, entries, scores, tournaments
from games.services import holidays, seeding
from notices.services import forgotten
from tavlino.players import erase
from tests.api.conftest import Caller
from tests.clubs.night import Night, account, browser_of, notices_of, refused


def test_the_page_shows_the_seed_of_the_draw():
    night = Night(2)
    assert f"<code>{night.row.draw_seed}</code>" in browser_of().get(night.url).text


def test_taking_back_a_claim_that_was_accepted_withdraws_nobody():
    night, amaia = Night(1, names=["Amaia"]), account("Someone")
    entries.claim(amaia, night.id, 2)
    assert 'value="unclaim"' in browser_of(amaia).get(night.url).text
    browser_of(amaia).post(night.url, {"do": "unclaim"})
    assert night.overview.claims == {}
    entries.claim(amaia, night.id, 2)
    entries.answer_claim(night.director, night.id, 2, amaia.pk, consent=True)
    with refused("stale"):
        entries.take_back_claim(amaia, night.id)


@pytest.mark.parametrize("fields", [{"do": "join"}, {"do": "claim", "entrant": 2}])
def test_whoever_claims_a_name_from_home_plays_online(fields):
    night, unai = Night(1, names=["Unai"], venue="mixed", start=False), account("Unai")
    browser_of(unai).post(night.url, fields | {"remote": "1"})
    entries.answer_claim(night.director, night.id, 2, unai.pk, consent=True)
    tournaments.start(night.director, night.id)
    night.attend()
    assert night.step_of(unai).kind == "online"


def test_a_reported_score_is_not_lost_by_leaving_or_ending():
    night = Night(4)
    pairing, other = night.open
    scores.report(pairing.a.player, night.id, pairing.pk, (3, 1))
    with refused("unsettled_score"):
        entries.leave(pairing.a.player, night.id)
    with refused("unsettled_score"):
        entries.withdraw(night.director, night.id, pairing.b.number)
    with refused("unsettled_score"):
        tournaments.end(night.director, night.id)
    entries.leave(other.a.player, night.id)
    scores.confirm(pairing.b.player, night.id, pairing.pk, (3, 1))
    tournaments.end(night.director, night.id)


def test_a_match_is_not_played_again_with_someone_who_has_left():
    night = Night(4)
    pairing = night.open[0]
    night.rule(pairing, (3, 1))
    page = f"{night.url}p/{pairing.pk}/"
    assert "play it again" in browser_of(night.director).get(page).text
    entries.leave(pairing.a.player, night.id)
    assert "play it again" not in browser_of(night.director).get(page).text
    with refused("has_withdrawn"):
        night.rule(pairing, None)


@pytest.mark.parametrize(
    ("settings", "rounds_before"), [({"rounds": 2}, 1), ({"format": "round_robin"}, 4)]
)
def test_in_the_last_round_nobody_is_promised_another_opponent(settings, rounds_before):
    night = Night(5, **settings)

    def promised():
        night.rule(night.open[0], (3, 0))
        pages = [browser_of(player).get(night.url).text for player in night.players]
        return sum("Your next opponent will appear here" in page for page in pages)

    assert promised() == 3
    for _ in range(rounds_before):
        night.play_round()
    assert promised() == 0


def test_the_champion_does_not_wait_for_a_match_while_the_consolation_goes_on():
    night = Night(4, format="knockout", consolation=True)
    night.play_round()
    [final] = (each for each in night.open if each.stage == "main")
    night.rule(final, (3, 0))
    assert night.step_of(final.a.player).kind == "out"


def test_a_latecomer_can_be_paired_with_the_bye_once_the_rest_have_started():
    night = Night(3, rounds=4)
    desk.mark_started(night.director, night.id, night.open[0].pk, started=True)
    assert night.overview.pairable == []
    entries.add_names(night.director, night.id, ["Late"])
    assert "Pair by hand" in browser_of(night.director).get(f"{night.url}desk/").text
    desk.pair(night.director, night.id, *(each.number for each in night.overview.pairable))
    assert (len(night.open), night.overview.pairable) == (2, [])


@pytest.mark.parametrize("rounds", [None, 2])
def test_a_copy_has_the_settings_that_were_chosen(time, rounds):
    soon = time.now + timedelta(hours=1)
    night = Night(4, rounds=rounds, starts_at=soon, starts_itself=True, start=False)
    time.passes(hours=2)
    night.sweep()
    tournaments.edit(night.director, night.id, name="Renamed")
    copy = copied(night.play_out().row)
    assert (night.row.rounds, copy["rounds"], copy["starts_itself"]) == (2, rounds, True)
    assert night.deeds.count("started") == 1


@pytest.mark.parametrize("start", [False, True])
def test_the_settings_page_shows_every_field_that_saving_it_changes(time, start):
    deadline = time.now + timedelta(days=30)
    league = {"format": "round_robin", "league": True, "deadline": deadline, "venue": "online"}
    night = Night(2, start=start, **league)
    page = browser_of(night.director).get(f"{night.url}settings/").text
    assert set(tournaments.editable(night.row)) <= set(re.findall(r'name="(\w+)"', page))


def test_an_open_page_of_a_pairing_that_was_drawn_again_is_told_why():
    night = Night(4)
    director, [gone, other] = browser_of(night.director), night.open
    desk.pair(night.director, night.id, gone.a.number, other.a.number)
    page = f"{night.url}p/{gone.pk}/"
    assert director.get(page, {"since": 0}).status_code == 404
    response = director.get(page, follow=True)
    assert response.redirect_chain == [(f"{night.url}desk/", 302)]
    assert response.text.count("because it was drawn again") == 1


@pytest.mark.parametrize("keep_boards", [False, True])
def test_a_program_can_keep_the_boards_when_it_corrects_a_result(keep_boards):
    night = Night(4)
    wrong = night.open[0]
    night.play_round()
    before = {each.pk for each in night.open}
    Caller(night.director).post(
        f"tournaments/{night.id}/pairings/{wrong.pk}/result",
        revision=1,
        score=[0, 3],
        keep_boards=keep_boards,
    )
    assert ({each.pk for each in night.open} == before) == keep_boards


def test_an_old_result_is_not_news_again_when_an_entrant_deletes_their_account(time):
    leaver, stayer = Night(2).play_out().players
    assert len(notices_of(stayer)) == 1
    time.passes(days=31)
    forgotten(time.now).delete()
    erase(leaver)
    assert notices_of(stayer) == []


def test_the_desks_notice_does_not_share_a_push_with_the_directors_own_table():
    night = Night(2, names=["Ane", "Jon"], director=account("Player 1"))
    entries.claim(account("Someone"), night.id, 3)
    topics = night.director.notices.values_list("topic", flat=True)
    assert len(topics) == len(set(topics)) == 2


def test_taking_back_a_request_that_was_granted_leaves_the_member_in():
    owner, ane = account("Director"), account("Ane")
    club = clubs.found(owner, name="Ours", admission="approval")
    clubs.join(ane, club.pk)
    assert 'value="take-back"' in browser_of(ane).get(club.get_absolute_url()).text
    browser_of(ane).post(club.get_absolute_url(), {"do": "take-back"})
    assert not ane.memberships.exists()
    clubs.join(ane, club.pk)
    clubs.admit(owner, club.pk, ane.pk)
    with refused("stale"):
        clubs.take_back_request(ane, club.pk)
    assert ane.memberships.get().role == "member"


def test_leaving_a_private_club_loses_no_reported_score():
    owner, jon = account("Director"), account("Player 1")
    club = clubs.found(owner, name="Ours", private=True, admission="invitation")
    clubs.join(jon, club.pk, club.invitation)
    night = Night(1, names=["Ane"], club=club)
    scores.report(jon, night.id, night.open[0].pk, (3, 1))
    with refused("unsettled_score"):
        clubs.leave(jon, club.pk)
    assert jon.memberships.exists()


def test_only_a_new_applicant_is_news_to_the_directors():
    owner, applicants = account("Director"), [account(name) for name in ("Ane", "Jon", "Lur")]
    club, seen = clubs.found(owner, name="Ours", admission="approval"), []
    for applicant in applicants:
        clubs.join(applicant, club.pk)
        seen.append(owner.notices.get().pk)
    clubs.admit(owner, club.pk, applicants[-1].pk)
    assert (len(set(seen)), owner.notices.get().pk) == (3, seen[-1])


def test_a_director_decides_on_a_player_who_is_on_holiday(time):
    night = Night(2, venue="online", time_control="daily")
    [pairing] = night.open
    seeding.mark_ready(pairing.match_id, 1)
    holidays.begin(pairing.a.player, 10)
    time.passes(days=2, minutes=1)
    night.sweep()
    assert [each.stalled for each in night.open] == [True]
