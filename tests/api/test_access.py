"""Each operation is tried by a stranger, with the wrong scopes, by another player and by right."""

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import Scope
from games.services import advice
from tavlino.api.urls import api
from tests.api.conftest import Caller, refusal
from tests.api.scene import OPENING, Scene

OPERATIONS = {
    f"{method} {path}": operation.get("x-scope")
    for path, methods in api.get_openapi_schema(path_prefix="/")["paths"].items()
    for method, operation in methods.items()
}
BODIES = {
    "/challenges": {"length": 1},
    "/ai-matches": {"level": 1, "length": 1},
    "/tournaments/{tournament_id}/entrants": {"names": ["Itziar"]},
    "/tournaments/{tournament_id}/pairings/{pairing_id}/result": {"revision": 0, "score": [3, 0]},
}
NOT_ANOTHERS = {
    "{slug}": (403, "members_only"),
    "{tournament_id}": (403, "members_only"),
    "{code}": (409, "for_another"),
    "{import_id}": (404, "not_found"),
}


@pytest.fixture
def scene(db, monkeypatch):
    monkeypatch.setattr(advice.current_app, "send_task", lambda *args, **options: None)
    return Scene()


def call(caller, operation, scene):
    method, template = operation.split()
    path = template.format(**scene.keys).lstrip("/")
    if operation == "post /imports":
        file = SimpleUploadedFile("match.mat", scene.file)
        return caller.client.post("/api/v1/imports", {"file": file})
    if method == "post":
        return caller.post(path, **BODIES.get(template, {}))
    return caller.get(path, id=OPENING) if path == "analysis" else caller.get(path)


def stored():
    models = [
        *apps.get_app_config("games").get_models(),
        *apps.get_app_config("clubs").get_models(),
    ]
    return [list(model.objects.values()) for model in models]


def test_those_without_the_right_are_refused_and_change_nothing(scene):
    stranger, other = Caller(), Caller(scene.other)
    without = {each: Caller(scene.owner, set(Scope.values) - {each}) for each in Scope.values}
    before = stored()
    for operation, scope in OPERATIONS.items():
        private = next((no for key, no in NOT_ANOTHERS.items() if key in operation), None)
        answers = [call(each, operation, scene) for each in (stranger, without[scope or "read"])]
        if scope:
            expected = [(401, "unauthorized"), (403, "missing_scope")]
            assert list(map(refusal, answers)) == expected, operation
        elif private:
            assert list(map(refusal, answers)) == [private, private], operation
        else:
            assert [each.status_code for each in answers] == [200, 200], operation
        if private:
            assert refusal(call(other, operation, scene)) == private, operation
    assert stored() == before


def test_another_player_sees_none_of_the_owners_own(scene):
    other = Caller(scene.other)
    own_lists = [each for each in OPERATIONS if each.startswith("get /me/")]
    for operation in (*own_lists, "get /challenges", "get /clubs", "get /tournaments"):
        assert call(other, operation, scene).json()["results"] == [], operation


def test_a_member_may_read_but_not_direct(scene):
    member, before = Caller(scene.rival), stored()
    for operation in (each for each, scope in OPERATIONS.items() if scope == Scope.DIRECT):
        assert refusal(call(member, operation, scene)) == (403, "not_a_director"), operation
    assert stored() == before
    assert call(member, "get /tournaments/{tournament_id}", scene).json()["name"] == "Night"


def test_the_one_scope_that_an_operation_names_is_enough(scene):
    callers = {each: Caller(scene.owner, [each]) for each in Scope.values}
    # These would close analysis, and take the pairing away.
    last = ("accept", "withdraw")
    for operation in sorted(OPERATIONS, key=lambda each: each.endswith(last)):
        answer = call(callers[OPERATIONS[operation] or "read"], operation, scene)
        if operation.endswith("accept"):
            assert refusal(answer) == (409, "gone"), "It has just been declined"
        else:
            assert answer.status_code == (202 if "analysis" in operation else 200), operation
