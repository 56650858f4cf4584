"""Membership, privacy, the rating list and the season."""

import re
from datetime import date, timedelta

import pytest

from accounts.guests import create_guest
from clubs.models import Club, State
from clubs.selectors import access, lists, tables
from clubs.services import clubs, desk, entries, tournaments
from tests.clubs.night import Night, account, browser_of, notices_of, refused


@pytest.fixture
def owner():
    return account("Director")


def test_founding_needs_an_account_and_gives_a_free_address(owner, monkeypatch):
    first, second, third = (clubs.found(owner, name=n) for n in ("Iruña BG", "Iruna bg", "双陆"))
    assert (first.slug, third.slug) == ("iruna-bg", "club")
    assert second.slug.startswith("iruna-bg-")
    with refused("needs_account"):
        clubs.found(create_guest(), name="Mine")
    with refused("invalid"):
        clubs.found(owner, name="Mine", private=True)
    monkeypatch.setattr(clubs, "MOST_OWNED", 3)
    with refused("too_many_clubs"):
        clubs.found(owner, name="More")


def test_the_three_ways_in(owner, monkeypatch):
    ane = account("Ane")
    open_, asking, invited = (
        clubs.found(owner, name=way, admission=way) for way in ("open", "approval", "invitation")
    )
    assert clubs.join(ane, open_.pk) == "member"
    assert clubs.join(ane, asking.pk) == "applicant"
    assert notices_of(owner) == ["approval: someone has asked to join."]
    with refused("not_a_director"):
        clubs.admit(ane, asking.pk, ane.pk)
    clubs.admit(owner, asking.pk, ane.pk)
    assert (notices_of(owner), notices_of(ane)) == ([], ["approval: you are now a member."])
    clubs.renew_invitation(owner, invited.pk)
    for old_or_none in (invited.invitation, ""):
        with refused("needs_invitation"):
            clubs.join(ane, invited.pk, old_or_none)
    invited.refresh_from_db()
    assert clubs.join(ane, invited.pk, invited.invitation) == "member"
    monkeypatch.setattr(clubs, "MOST_MEMBERS", 2)
    with refused("club_full"):
        clubs.join(account("Jon"), open_.pk)


def test_turning_down_on_an_old_page_removes_nobody_who_has_been_admitted(owner):
    club = clubs.found(owner, name="Club", admission="approval")
    ane, jon, browser, url = account("Ane"), account("Jon"), browser_of(owner), "/c/club/members/"
    for player in (ane, jon):
        clubs.join(player, club.pk)
    buttons = re.findall(r'value="([^"]+)">Turn down', browser.get(url).text)
    clubs.admit(owner, club.pk, ane.pk)
    assert [browser.post(url, {"do": each}).status_code for each in buttons] == [409, 302]
    assert [access.role_in(each, club.pk) for each in (ane, jon)] == ["member", None]


def test_directors_and_handing_over(owner):
    club, ane, jon = clubs.found(owner, name="Club"), account("Ane"), account("Jon")
    for player in (ane, jon):
        clubs.join(player, club.pk)
    night = Night(2, club=club)
    with refused("not_a_director"):
        Night(club=club, director=ane)
    for player in (ane, jon):
        clubs.appoint(owner, club.pk, player.pk, director=True)
    assert access.directs(ane, night.row)
    with refused("not_the_owner"):
        clubs.remove(ane, club.pk, jon.pk)
    with refused("owner_stays"):
        clubs.leave(owner, club.pk)
    clubs.hand_over(owner, club.pk, ane.pk)
    clubs.remove(ane, club.pk, owner.pk)
    assert [(each.player, each.role) for each in lists.members(club)] == [
        (ane, "owner"),
        (jon, "director"),
    ]
    assert not access.directs(owner, night.row)


def test_a_private_clubs_pages_and_files_are_for_its_members(owner, time):
    club = clubs.found(owner, name="Hidden", admission="approval", private=True)
    member, applicant = account("Ane"), account("Jon")
    clubs.join(member, club.pk, club.invitation)
    clubs.join(applicant, club.pk)
    night = Night(0, ["Hidden A", "Hidden B"], club, name="Hidden", listed=True, starts_at=time.now)
    ends = ("", "live/", "step/", "log/", "screen/", "sheet/", "results.csv", "event.ics", "qr.svg")
    paths = [night.url + end for end in (*ends, f"p/{night.open[0].pk}/")]
    paths += [f"/c/hidden/{end}" for end in ("", "?tab=ratings", "?tab=season", "members/")]
    for path in paths:
        assert browser_of(member).get(path).status_code == 200, path
        for stranger in (None, applicant):
            response = browser_of(stranger).get(path)
            assert (response.status_code, "Hidden" in response.text) == (403, False), path
    assert "Hidden" not in browser_of(applicant).get("/clubs/").text
    assert list(lists.announced(None)) == []
    with refused("members_only"):
        entries.join(applicant, night.id)


def test_leaving_a_private_club_withdraws_from_its_events(owner):
    club, ane = (
        clubs.found(owner, name="Club", admission="invitation", private=True),
        account("Ane"),
    )
    clubs.join(ane, club.pk, club.invitation)
    night = Night(0, ["A", "B", "C"], club, rounds=4)
    entries.join(ane, night.id)
    clubs.remove(owner, club.pk, ane.pk)
    assert (night.step_of(ane).kind, notices_of(ane)) == ("withdrawn", [])


def test_leaving_a_private_club_takes_back_a_claim(owner):
    club, ane = clubs.found(owner, name="Club", admission="approval", private=True), account("Ane")
    clubs.join(ane, club.pk, club.invitation)
    night = Night(0, ["A", "B"], club)
    entries.claim(ane, night.id, 1)
    clubs.remove(owner, club.pk, ane.pk)
    with refused("stale"):
        entries.answer_claim(owner, night.id, 1, ane.pk, consent=True)


def test_becoming_private_locks_nobody_out_of_an_event_and_ends_outsiders_messages(owner):
    club = clubs.found(owner, name="Club")
    night = Night(2, club=club)
    member, outsider = night.players
    clubs.join(member, club.pk)
    with refused("outsiders_entered"):
        clubs.edit(owner, club.pk, admission="approval", private=True)
    night.play_out()
    clubs.edit(owner, club.pk, admission="approval", private=True)
    tournaments.announce(owner, night.id, "The door code is 1234")
    assert ["1234" in str(notices_of(each)) for each in (member, outsider)] == [True, False]


def test_the_rating_list_follows_corrections_and_leaves_out_forfeits(owner):
    club = clubs.found(owner, name="Club")
    night = Night(0, ["Ane", "Jon"], club, length=1)
    [pairing] = night.open

    def listed():
        return [(row.who.name, row.rating) for row in tables.ratings(club)]

    night.rule(pairing, (1, 0))
    assert listed() == [(pairing.a.name, 1510), (pairing.b.name, 1490)]
    night.rule(pairing, (0, 1))
    assert listed() == [(pairing.b.name, 1510), (pairing.a.name, 1490)]
    seeded = Night(0, ["jon", "ANE", "Eva"], club, format="knockout", seeded=True)
    assert seeded.overview.cards[0].sides[0].person.name.lower() == pairing.b.name.lower()
    night.rule(pairing, desk.Forfeit(0))
    assert listed() == []


def test_the_season_gives_a_point_for_coming_and_one_for_each_player_below(owner, time):
    club = clubs.found(owner, name="Club")
    nights = [Night(4, club=club, format="knockout").play_out() for _ in range(2)]
    Night(4, club=club)
    [year] = tables.seasons(club)
    expected = dict.fromkeys((f"Player {n}" for n in range(1, 5)), 0)
    for night in nights:
        for row, points in zip(night.overview.table, (4, 3, 2, 1), strict=True):
            expected[row.person.name] += points
    assert {row.who.name: row.points for row in tables.season_table(club, year)} == expected
    clubs.add_season(owner, club.pk, "Old", date(2001, 9, 1), date(2002, 6, 30))
    assert tables.season_table(club, tables.seasons(club)[0]) == []
    with refused("invalid"):
        clubs.add_season(owner, club.pk, "Backwards", date(2002, 1, 1), date(2001, 1, 1))


def test_a_members_next_event_is_the_soonest(owner, time):
    club, ane = clubs.found(owner, name="Club"), account("Ane")
    clubs.join(ane, club.pk)
    later, sooner = (
        Night(club=club, start=False, starts_at=time.now + timedelta(days=days)) for days in (9, 2)
    )
    assert lists.current_for(ane).first() == sooner.row
    time.passes(days=4)
    assert lists.current_for(ane).first() == later.row


def test_the_operator_closes_a_club_with_its_events(owner, admin_client):
    club = clubs.found(owner, name="Club")
    night, alone = Night(2, club=club, venue="online"), Night(2)
    match = night.open[0].match
    for model, key in (("club", club.pk), ("tournament", alone.id)):
        assert str(key) in admin_client.get(f"/admin/clubs/{model}/").text
        admin_client.post(f"/admin/clubs/{model}/", {"action": "close", "_selected_action": key})
    match.refresh_from_db()
    assert (night.row.state, alone.row.state, match.is_over) == (State.CLOSED, State.CLOSED, True)
    assert Club.objects.get().closed_at
    for path in ("/c/club/", night.url, alone.url + "results.csv"):
        assert browser_of(owner).get(path).status_code == 410
