import pytest

from accounts.models import Player
from games.models import Match
from games.services.lobby import conduct
from tests.accounts.people import account, sign_in, sign_up, signed_in
from tests.play import start_match

NOTICE = "You are suspended"


def play(client):
    return client.post("/play/ai/", {"level": 1, "length": 1})


@pytest.fixture(params=["guest", "account"])
def suspended(request, client):
    client.get("/")
    play(client) if request.param == "guest" else sign_up(client)
    player = signed_in(client)
    match = start_match([player, 1])
    conduct.suspend(player)
    return player, match


def test_every_page_says_so_until_it_is_lifted(client, suspended):
    player, match = suspended
    pages = ("/", "/play/", match.get_absolute_url())
    assert all(NOTICE in client.get(page).text for page in pages)
    conduct.reinstate(player)
    assert not any(NOTICE in client.get(page).text for page in pages)
    assert client.get("/").context["user"] == player


def test_the_browser_cannot_become_someone_new(client, suspended):
    matches = Match.objects.count()
    answers = [play(client), client.post("/play/friend/", {"length": 1}), sign_up(client, "Jon")]
    assert {answer.url for answer in answers} == {"/accounts/inactive/"}
    assert (Player.objects.count(), Match.objects.count()) == (1, matches)


def test_someone_else_can_still_sign_in_on_a_shared_device(client, suspended):
    account("Jon")
    sign_in(client, "Jon")
    assert (signed_in(client).username, NOTICE in client.get("/").text) == ("Jon", False)
