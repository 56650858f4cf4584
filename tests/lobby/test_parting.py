"""Nobody waits for a player who has been blocked, suspended or deleted."""

import pytest

from games.models import Match, Status, Terms
from games.rules.errors import RuleError
from games.selectors import messages
from games.services import presence, rematch, seeding, timers
from games.services.lobby import challenges, conduct
from games.services.matches import create_match
from tavlino import players
from tests.play import act, start_match

PARTINGS = {
    "blocks": lambda ada, bo: conduct.block(bo, ada),
    "is blocked": lambda ada, bo: conduct.block(ada, bo),
    "is suspended": lambda ada, bo: conduct.suspend(bo),
    "is deleted": lambda ada, bo: players.erase(bo),
}
GONE = "This challenge is no longer available."


@pytest.fixture(params=PARTINGS)
def part(request, ada, bo):
    return lambda: PARTINGS[request.param](ada, bo)


@pytest.fixture
def finished(ada, bo):
    return act(start_match([ada, bo]), "resign_match")


def test_a_rematch_request_ends_and_its_page_is_told(finished, part):
    rematch.request_rematch(finished.id, 0)
    before = messages.snapshot(finished.id, 0)
    part()
    after = messages.snapshot(finished.id, 0)
    assert (before["can_rematch"], before["seats"][0]["wants_rematch"]) == (True, True)
    assert (after["can_rematch"], after["seats"][0]["wants_rematch"]) == (False, False)
    assert after["revision"] > before["revision"]
    with pytest.raises(RuleError):
        rematch.request_rematch(finished.id, 0)


def test_an_open_page_learns_that_a_rematch_is_possible_again(finished, ada, bo):
    presence.announce(finished.seats.get(number=0), present=True)
    conduct.block(bo, ada)
    blocked = messages.snapshot(finished.id, 0)
    conduct.unblock(bo, ada)
    lifted = messages.snapshot(finished.id, 0)
    assert (blocked["can_rematch"], lifted["can_rematch"]) == (False, True)
    assert lifted["revision"] > blocked["revision"]


def test_a_rematch_request_can_be_withdrawn_until_it_is_agreed(finished):
    rematch.request_rematch(finished.id, 0)
    for _ in range(2):
        rematch.withdraw_rematch(finished.id, 0)
    rematch.request_rematch(finished.id, 1)
    assert Match.objects.count() == 1
    rematch.request_rematch(finished.id, 0)
    rematch.withdraw_rematch(finished.id, 0)
    assert messages.snapshot(finished.id, 0)["successor"]


@pytest.mark.parametrize("is_seeding", [False, True])
def test_a_match_that_has_not_started_is_called_off_and_not_replaced(
    time, ada, bo, part, is_seeding
):
    match = create_match(Terms(3), [ada, bo])
    for seat in range(2 * is_seeding):
        seeding.mark_ready(match.id, seat)
    part()
    time.passes(minutes=2)
    timers.sweep()
    assert Match.objects.get().status == Status.CANCELLED


def test_a_block_leaves_other_matches_alone(ada, bo, cleo):
    playing, elsewhere = start_match([ada, bo]), create_match(Terms(3), [ada, cleo])
    conduct.block(ada, bo)
    statuses = dict(Match.objects.values_list("pk", "status"))
    assert statuses == {playing.id: Status.PLAYING, elsewhere.id: Status.WAITING}


@pytest.mark.parametrize("leave", [conduct.suspend, players.erase])
def test_challenges_from_and_to_a_player_who_goes_say_that_they_are_over(visit, ada, bo, leave):
    made = [
        challenges.invite(ada, Terms(3), bo),
        challenges.invite(bo, Terms(3), ada),
        challenges.invite(bo, Terms(3)),
    ]
    leave(bo)
    for challenge in made:
        address = challenge.get_absolute_url()
        assert visit(ada).get(f"{address}status/").json() == {"pending": False}
        assert GONE in visit(ada).post(f"{address}accept/", follow=True).text
    assert "No answer yet" not in visit(ada).get("/play/").text


def test_an_accepted_invitation_still_leads_to_its_match_when_its_sender_has_gone(visit, ada, bo):
    challenge = challenges.invite(bo, Terms(3))
    match = challenges.accept(challenge, ada)
    players.erase(bo)
    assert visit(ada).get(challenge.get_absolute_url()).url == match.get_absolute_url()
