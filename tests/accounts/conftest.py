import pytest


@pytest.fixture(autouse=True)
def _in_english(db, client):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
