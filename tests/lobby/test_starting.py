import pytest
from django.core.cache import cache

from accounts.guests import create_guest
from accounts.limits import Limit
from accounts.models import Player
from games.models import Challenge, Match, Terms
from games.selectors import engine
from games.services.lobby import challenges


def test_a_visitor_plays_the_ai_as_a_guest(visit):
    response = visit().post("/play/ai/", {"level": 5, "length": 7, "coached": "on"})
    match = Match.objects.get()
    assert response.url == f"/m/{match.id}/"
    assert match.terms == Terms(7, cube=False, coached=True)
    person, ai = match.seats.all()
    assert (person.player.is_guest, ai.level) == (True, 5)


def test_the_form_remembers_the_last_choice(visit):
    client = visit()
    client.post("/play/ai/", {"level": 1, "length": 3})
    form = client.get("/play/ai/").context["form"]
    assert [form[name].value() for name in ("level", "length", "cube")] == [1, 3, False]


def test_a_missing_engine_is_explained(visit):
    cache.set(engine.NOTE, False)
    assert "engine is not installed" in visit().get("/play/ai/").text
    assert "engine is not installed" in visit().post("/play/ai/", {"level": 1, "length": 1}).text
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/play/ai/", {"level": 6, "length": 5}),
        ("/play/ai/", {"level": 1, "length": 27}),
        ("/play/ai/", {}),
        ("/play/friend/", {"length": 4}),
        ("/play/friend/", {"length": 27}),
        ("/play/friend/", {"length": 5, "clock": "blitz"}),
        ("/play/friend/", {"length": 5, "clock": "fast", "rated": "on"}),
        ("/play/challenge/", {"length": 5, "opponent": "a\0b"}),
    ],
)
def test_bad_settings_are_explained_and_make_nothing(visit, path, fields):
    response = visit().post(path, fields)
    assert response.status_code == 400
    assert "errorlist" in response.text
    assert [model.objects.count() for model in (Player, Match, Challenge)] == [0, 0, 0]


def test_a_rated_match_needs_a_clock(visit, ada):
    response = visit(ada).post("/play/friend/", {"length": 5, "rated": "on"})
    assert "A rated match needs a clock." in response.text


def test_a_challenge_by_name_says_what_is_wrong(visit, ada, bo):
    def error(name, **fields):
        response = visit(ada).post("/play/challenge/", {"length": 5, "opponent": name, **fields})
        return next(iter(response.context["form"].errors.values()))[0]

    assert error("Nobody") == "No player has that name."
    assert error("ADA") == "You cannot challenge yourself."
    guest = create_guest().username
    assert error(guest, clock="fast", rated="on") == "A guest cannot play rated matches."
    Player.objects.filter(pk=bo.pk).update(is_active=False)
    assert error("Bo") == "That player cannot be challenged."


@pytest.mark.parametrize(
    ("path", "limit"), [("/play/ai/", "AI_MATCH_LIMIT"), ("/play/friend/", "CHALLENGE_LIMIT")]
)
def test_limits_count_each_player_apart(visit, ada, bo, monkeypatch, path, limit):
    monkeypatch.setattr(challenges, limit, Limit(limit, count=2, seconds=10**9))
    fields = {"level": 1, "length": 1}
    assert [visit(ada).post(path, fields).status_code for _ in range(3)] == [302, 302, 429]
    assert visit(bo).post(path, fields).status_code == 302
