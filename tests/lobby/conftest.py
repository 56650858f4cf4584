import pytest
from django.test import Client

from accounts.models import Player


@pytest.fixture
def visit(db):
    """Makes a client that reads English, signed in as the given player if there is one."""

    def make(player=None):
        client = Client(headers={"accept-language": "en"})
        if player:
            client.force_login(player)
        return client

    return make


@pytest.fixture
def ada(db):
    return Player.objects.create_user("Ada")


@pytest.fixture
def bo(db):
    return Player.objects.create_user("Bo")


@pytest.fixture
def cleo(db):
    return Player.objects.create_user("Cleo")
