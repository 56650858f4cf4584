import pytest
from django.test import Client

from accounts import tokens
from accounts.models import Player, Scope
from tests.lobby.conftest import ada, bo, cleo, visit  # noqa: F401


def secret_for(player, scopes=Scope.values):
    return tokens.issue(tokens.create(player, "test", scopes))


class Caller:
    """A program with a token, or with none."""

    def __init__(self, player=None, scopes=Scope.values):
        self.headers = {"accept-language": "en"}
        if player:
            self.headers["authorization"] = f"Bearer {secret_for(player, scopes)}"
        self.client = Client(enforce_csrf_checks=True, headers=self.headers)

    def get(self, path, **query):
        return self.client.get(path if "://" in path else f"/api/v1/{path}", query or None)

    def post(self, path, **body):
        return self.client.post(f"/api/v1/{path}", body, content_type="application/json")

    def every(self, path, **query):
        """The results of all the pages of a list."""
        page = self.get(path, **query).json()
        return page["results"] + (self.every(page["next"]) if page["next"] else [])


def refusal(response):
    body = response.json()
    assert set(body) == {"code", "message"}
    return response.status_code, body["code"]


@pytest.fixture
def bot(db):
    return Player.objects.create_user("Gnu", is_bot=True)
