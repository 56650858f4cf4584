"""Finding a match by days, and the pages that go with one."""

import pytest

from games.formats.ids import Setup, write_xgid
from games.models import Challenge, Match, Terms
from games.rules.plays import legal_plays
from games.rules.position import START, Position, side
from games.selectors import days
from games.selectors.analysis import is_being_played
from games.services.lobby import challenges, pairing
from tests.play import play_on, start_match


@pytest.mark.parametrize("clock", ["daily", "three_days", "weekly"])
@pytest.mark.parametrize("path", ["/play/", "/play/friend/", "/play/challenge/"])
def test_every_way_to_a_match_offers_days_and_rated_play(visit, ada, bo, path, clock):
    assert visit(ada).get(path, {"clock": clock}).context["form"]["clock"].value() == clock
    visit(ada).post(path, {"length": 3, "clock": clock, "rated": "on", "opponent": "Bo"})
    visit(bo).post(f"{Challenge.objects.get().get_absolute_url()}accept/")
    match = Match.objects.get()
    assert (match.time_control, match.rated, match.status) == (clock, True, "seeding")


def test_the_form_says_that_no_clock_is_for_one_sitting(visit):
    page = visit().get("/play/friend/").text
    assert page.index("In one sitting") < page.index("No clock") < page.index("By days")
    assert "choose days if you cannot both stay" in page


def test_an_open_challenge_stays_up_for_days_with_nobody_there(visit, time, ada, bo, cleo):
    daily, live = Terms(3, time_control="daily"), Terms(3, time_control="fast")
    for terms in (daily, daily, live):
        pairing.seek(ada, terms)
    assert pairing.seek(cleo, live)
    time.passes(days=6)
    assert len(visit(bo).get("/play/").context["open_challenges"]) == 1
    mine = visit(ada).get("/play/").context
    assert (mine["search"], len(mine["sent"])) == (None, 1)
    pairing.seek(bo, live)
    assert pairing.seek(bo, daily).regime.is_by_days
    assert [each.terms.time_control for each in Challenge.objects.pending()] == ["fast"]


def test_the_limit_is_explained_to_whoever_meets_it(visit, ada, bo, cleo, monkeypatch):
    monkeypatch.setattr(days, "MOST_AT_ONCE", 1)
    waiting = challenges.invite(cleo, Terms(3, time_control="daily")).get_absolute_url()
    start_match([ada, bo], time_control="daily")
    refused = visit(ada).post("/play/friend/", {"length": 3, "clock": "daily"})
    assert (refused.status_code, "One must finish first" in refused.text) == (400, True)
    assert "too many matches by days" in visit(ada).post(f"{waiting}accept/", follow=True).text
    assert Match.objects.count() == 1


def test_next_match_leads_to_one_that_waits_or_says_that_none_does(visit, ada, bo):
    match = start_match([ada, bo], time_control="daily")
    awaited, other = (ada, bo) if match.state.awaited == 0 else (bo, ada)
    assert visit(awaited).get("/play/next/", {"after": "\0"}).url == match.get_absolute_url()
    for client in (visit(other), visit()):
        assert "No other match is waiting" in client.get("/play/next/", follow=True).text


def test_a_holiday_is_taken_once_and_can_be_ended(visit, time, ada):
    client = visit(ada)
    assert client.post("/play/holiday/", {"days": 22}).status_code == 400
    pages = [client.post("/play/holiday/", {"days": 21}, follow=True).text for _ in range(2)]
    assert all("Your clocks are stopped" in page for page in pages)
    time.passes(hours=30)
    assert "holiday left: 19" in client.post("/play/holiday/", {"end": ""}, follow=True).text
    assert visit().post("/play/holiday/", {"days": 1}).status_code == 400


def test_analysis_is_closed_only_for_the_positions_of_ones_own_matches(visit, ada, bo, cleo):
    match = play_on(start_match([ada, bo], length=1, time_control="daily"), 6)
    state = match.state
    mover = state.position.seen_by(state.turn)
    earlier = match.records.filter(kind="play").first().event.state.position
    closed = [mover, mover.flipped(), earlier, *legal_plays(mover, state.dice)]
    assert all(is_being_played(position, ada) for position in closed)
    assert not any(is_being_played(position, cleo) for position in closed)
    assert not any(is_being_played(p, ada) for p in (START, Position(side({6: 3}), side({5: 4}))))

    page = visit(ada).get("/analysis/", {"id": write_xgid(Setup(state))})
    assert page.context["live_match"] is None
    fields = {field.name: field.value() for field in page.context["form"]}
    posted = {name: value for name, value in fields.items() if name != "crawford"}
    refused = visit(ada).post("/analysis/ask/", posted)
    assert (refused.status_code, "matches by days" in refused.json()["error"]) == (403, True)
