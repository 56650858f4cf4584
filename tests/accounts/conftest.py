import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher


@pytest.fixture(autouse=True)
def _cheap_passwords_in_english(db, client, monkeypatch):
    monkeypatch.setattr(Argon2PasswordHasher, "memory_cost", 64)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
