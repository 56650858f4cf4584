import json
from http import HTTPStatus

import pytest
from celery import current_app

from accounts.guests import create_guest
from games.services import advice, grading


class SameProcess:
    """The real engine without its pool, whose low priority would starve on a busy machine."""

    def call(self, function, *args, timeout):
        return function(*args)


@pytest.fixture(autouse=True)
def _engine_in_process(monkeypatch):
    monkeypatch.setattr(grading, "review_engine", SameProcess)
    monkeypatch.setattr(advice, "advice_engine", SameProcess)


@pytest.fixture
def player(db, client):
    """A guest, signed in to the test client, who reads English."""
    guest = create_guest()
    client.force_login(guest)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return guest


@pytest.fixture
def questions(monkeypatch):
    """What has been sent to the advice queue and not yet answered."""
    sent = []

    def send_task(name, args, **options):
        assert name == "advice.answer"
        sent.append(json.loads(json.dumps(args[0])))

    monkeypatch.setattr(current_app, "send_task", send_task)
    return sent


@pytest.fixture
def ask(client, questions):
    """Post as the browser does: again, once a worker has taken the question."""

    def post(url, **fields):
        response = client.post(url, fields)
        if response.status_code == HTTPStatus.ACCEPTED:
            advice.answer(questions.pop())
            response = client.post(url, fields)
        assert questions == []
        return response

    return post
