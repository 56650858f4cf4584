"""Seeded requests made from the schema meet no server error, and get answers that fit it."""

from dataclasses import replace

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from games.services import advice
from tavlino.api import access
from tests.api.conftest import secret_for
from tests.api.scene import Scene

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture
def application(db, monkeypatch):
    monkeypatch.setattr(access, "REQUESTS", replace(access.REQUESTS, count=10**6))
    monkeypatch.setattr(advice.current_app, "send_task", lambda *args, **options: None)
    # As Django's own test client does, so that the test's transaction stays open.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield WSGIHandler()
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_every_operation(application):
    scene = Scene()
    headers = {"Authorization": f"Bearer {secret_for(scene.owner)}", "Accept-Encoding": "identity"}
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", application)
    answered = set()

    @seed(18)
    @settings(max_examples=20, deadline=None, suppress_health_check=list(HealthCheck))
    @given(data=st.data())
    def fuzz(operation, data):
        case = data.draw(st.one_of(map(_cases_of(operation), GenerationMode)))
        # A made-up ID names nothing, so most cases are given those that exist.
        if data.draw(st.integers(0, 3)) < 3:
            case.path_parameters = {key: scene.keys[key] for key in case.path_parameters}
        response = case.call_and_validate(headers=headers, checks=CHECKS)
        if response.status_code == 200:
            answered.add(operation.label)

    operations = [each.ok() for each in schema.get_all_operations()]
    for operation in operations:
        fuzz(operation)
    reads = {each.label for each in operations if each.method == "get"}
    assert reads - answered == {"GET /api/v1/analysis"}


def _cases_of(operation):
    return lambda mode: operation.as_strategy(generation_mode=mode)
