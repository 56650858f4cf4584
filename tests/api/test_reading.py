"""Public reads, paging, limits and the shape of errors."""

import json
from dataclasses import replace

from django.core.cache import cache
from django.test import Client

from accounts.models import Player
from games.fairness.verify import verify_record
from games.models import SecretSeed
from games.selectors import engine, profiles
from games.services import chat
from tavlino.api import access
from tests.api.conftest import Caller, refusal
from tests.play import act, play_on, start_match
from tests.site_wide.world import _grade_here


def test_a_match_in_play_shows_no_seed_review_or_chat(ada, bo):
    match = play_on(start_match([ada, bo]), 6)
    chat.say(match.id, 0, "a private word")
    own = Caller(ada)
    said = "".join(own.get(f"matches/{match.id}{part}").text for part in ("", "/events", "/dice"))
    assert match.server_commitment in said
    assert SecretSeed.objects.get(pk=match.id).seed not in said
    assert "private word" not in said
    assert refusal(own.get(f"matches/{match.id}/review")) == (409, "not_finished")


def test_a_finished_match_has_its_events_review_and_dice(ada, bo):
    match = play_on(act(play_on(start_match([ada, bo]), 6), "resign_match", seat=1))
    _grade_here()
    anyone = Caller()
    shown = anyone.get(f"matches/{match.id}").json()
    assert (shown["winner"], [seat["player"] for seat in shown["seats"]]) == (0, ["Ada", "Bo"])
    events = anyone.every(f"matches/{match.id}/events", page_size=5)
    assert [event["seq"] for event in events] == list(range(1, match.seq + 1))
    assert events[-1]["state"] == shown["state"] == match.snapshot | {"roll_due": False}
    review = anyone.get(f"matches/{match.id}/review").json()
    assert review["graded"] == review["total"] == len(review["grades"]) == match.seq - 1
    assert verify_record(anyone.get(f"matches/{match.id}/dice").json())


def test_a_profile_lists_only_finished_matches(ada, bo):
    over = [act(start_match([ada, bo]), "resign_match", seat=1).id for _ in range(3)]
    in_play = start_match([ada, bo]).id
    assert Caller().get("players/ADA").json()["record"]["people_won"] == 3
    listed = Caller().every("players/Ada/matches", page_size=2)
    assert [match["id"] for match in listed] == over[::-1]
    mine = Caller(ada).every("me/matches", unfinished=True)
    assert [match["id"] for match in mine] == [in_play]


def test_paging_through_equal_ratings_loses_and_repeats_nobody(db):
    Player.objects.bulk_create(
        Player(username=f"P{n}", rating=1500 + n // 4 / 3, experience=5) for n in range(11)
    )
    names = [each["name"] for each in Caller().every("leaderboard", page_size=3)]
    assert names == [f"P{n}" for n in (8, 9, 10, 4, 5, 6, 7, 0, 1, 2, 3)]


def test_every_error_has_one_shape_and_any_site_may_read(ada, monkeypatch):
    anyone = Caller()
    anyone.client.raise_request_exception = False
    monkeypatch.setattr(profiles, "record", lambda player: 1 / 0)
    broken = Caller(ada).client.post("/api/v1/challenges", "{", content_type="application/json")
    for response, expected in [
        (anyone.get("players/Nobody"), (404, "not_found")),
        (anyone.get("no/such/thing"), (404, "not_found")),
        (anyone.post("leaderboard"), (405, "malformed")),
        (anyone.get("leaderboard", cursor="cD1hYmM="), (400, "invalid")),
        (anyone.get("leaderboard", page_size="many"), (400, "invalid")),
        (anyone.get("players/Ada"), (500, "unavailable")),
        (broken, (400, "malformed")),
    ]:
        assert refusal(response) == expected
        assert response["Access-Control-Allow-Origin"] == "*"
    assert anyone.get("leaderboard")["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Origin" not in Client().get("/ratings/")


def test_a_message_is_in_the_callers_language(db):
    answer = Client().get("/api/v1/me", headers={"accept-language": "eu"})
    assert "hobespenetan" in json.loads(answer.content)["message"]


def test_a_caller_over_the_limit_is_told_how_long_to_wait(ada, monkeypatch):
    monkeypatch.setattr(access, "REQUESTS", replace(access.REQUESTS, count=2, seconds=10**9))
    anyone = Caller()
    answers = [anyone.get("leaderboard") for _ in range(3)]
    assert (answers[1].status_code, refusal(answers[2])) == (200, (429, "rate_limited"))
    assert 0 < int(answers[2]["Retry-After"]) <= 10**9
    assert Caller(ada).get("leaderboard").status_code == 200


def test_a_review_is_not_complete_until_the_ais_moves_have_full_depth(ada):
    match = act(play_on(start_match([ada, 1], length=1), 6), "resign_match", seat=0)
    answers = []
    for _ in range(2):
        _grade_here()
        answers.append(Caller().get(f"matches/{match.id}/review").json())
    assert [each["graded"] == each["total"] for each in answers] == [False, True]
    assert [each["settled"] for each in answers] == [False, True]
    assert not any("rough" in grade for grade in answers[1]["grades"])


def test_a_review_is_not_waited_for_without_the_engine(ada, bo):
    match = act(play_on(start_match([ada, bo]), 6), "resign_match", seat=0)
    assert not Caller().get(f"matches/{match.id}/review").json()["settled"]
    cache.set(engine.NOTE, False)
    assert Caller().get(f"matches/{match.id}/review").json()["settled"]


def test_a_challenge_that_has_expired_is_not_open(ada, time):
    caller = Caller(ada)
    made = caller.post("challenges", length=1).json()
    time.passes(days=8)
    assert (made["open"], caller.get(f"challenges/{made['code']}").json()["open"]) == (True, False)
