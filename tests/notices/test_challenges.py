import pytest

from games.models import Terms
from games.services.lobby import challenges, conduct
from notices import selectors, tasks
from notices.models import Notice
from tavlino import players


def told(player):
    return [(notice.kind, notice.url) for notice in selectors.standing_for([player.pk])]


@pytest.fixture
def challenge(time, ane, jon):
    made = challenges.invite(jon, Terms(5), ane)
    assert (told(ane), told(jon)) == ([("challenge", made.get_absolute_url())], [])
    return made


def test_a_second_challenge_takes_the_place_of_the_first(challenge, ane, jon):
    second = challenges.invite(jon, Terms(3), ane)
    assert told(ane) == [("challenge", second.get_absolute_url())]


def test_an_acceptance_is_told_as_a_match(challenge, ane, jon):
    match = challenges.accept(challenge, ane)
    assert told(ane) == told(jon) == [("match_ready", match.get_absolute_url())]


def test_a_refusal_is_told_and_outlasts_a_late_withdrawal(challenge, ane, jon):
    for player in (ane, ane, jon):
        challenges.dismiss(challenge, player)
    assert (told(ane), told(jon)) == ([], [("challenge_declined", challenge.get_absolute_url())])


ENDINGS = {
    "withdrawn": lambda challenge, ane, jon: challenges.dismiss(challenge, jon),
    "blocked": lambda challenge, ane, jon: conduct.block(ane, jon),
    "blocking": lambda challenge, ane, jon: conduct.block(jon, ane),
    "suspended": lambda challenge, ane, jon: conduct.suspend(jon),
    "deleted": lambda challenge, ane, jon: players.erase(jon),
    "merged": lambda challenge, ane, jon: players.merge(ane, jon),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_challenge_that_ends_unanswered_leaves_no_notice(challenge, ane, jon, ending):
    ENDINGS[ending](challenge, ane, jon)
    assert not Notice.objects.exists()


def test_it_expires_with_its_challenge(challenge, time, ane):
    time.passes(days=7)
    assert told(ane) == []
    tasks.send_pushes()
    assert not Notice.objects.exists()
