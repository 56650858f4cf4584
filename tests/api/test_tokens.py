"""Making and revoking tokens, and what a token can never do."""

import re

import pytest

from accounts import tokens
from accounts.guests import create_guest
from accounts.models import Player, Token
from games.services.lobby import conduct
from tests.api.conftest import Caller, refusal, secret_for


def test_a_token_is_made_once_shown_once_and_stored_hashed(visit, ada):
    client = visit(ada)
    client.get("/accounts/tokens/")
    form = {"name": "<b>Mine</b>", "scopes": ["play", "read"], "once": "key"}
    first, second = (client.post("/accounts/tokens/", form).url for _ in range(2))
    secret = re.search(r"tav_[\w-]+", client.get(first).text)[0]
    again = client.get(second).text
    assert ("tav_" in again, "&lt;b&gt;Mine" in again) == (False, True)
    assert secret not in str(list(Token.objects.values()))
    assert (tokens.identify(secret).scopes, Token.objects.count()) == (["read", "play"], 1)


def test_nobody_else_sees_or_revokes_it(visit, ada, bo):
    token = tokens.create(ada, "Mine", ["read"])
    assert "tav_" not in visit(bo).get("/accounts/tokens/", {"new": token.pk}).text
    visit(bo).post(f"/accounts/tokens/{token.pk}/revoke/")
    assert Token.objects.get().digest is None
    assert "login" in visit(create_guest()).get("/accounts/tokens/").url


def test_the_limit_is_explained(visit, ada, monkeypatch):
    monkeypatch.setattr(tokens, "MOST_TOKENS", 0)
    page = visit(ada).post("/accounts/tokens/", {"name": "One more", "scopes": ["read"]})
    assert (page.status_code, "Revoke one first" in page.text) == (400, True)


@pytest.mark.parametrize("cause", ["revoked", "new password", "suspended"])
def test_it_stops_working(visit, ada, cause):
    program = Caller(ada)
    assert program.get("me").json()["name"] == "Ada"
    if cause == "revoked":
        visit(ada).post(f"/accounts/tokens/{Token.objects.get().pk}/revoke/")
    elif cause == "suspended":
        conduct.suspend(ada)
    else:
        ada.set_password("beste-pasahitz-bat")
        ada.save()
    assert (
        refusal(program.get("me")) == refusal(program.get("leaderboard")) == (401, "unauthorized")
    )


def test_a_password_that_is_only_hashed_again_keeps_the_tokens(ada, settings):
    hashers = [f"django.contrib.auth.hashers.{name}PasswordHasher" for name in ("MD5", "Argon2")]
    settings.PASSWORD_HASHERS = hashers
    ada.set_password("pasahitz-bat")
    ada.save()
    secret, settings.PASSWORD_HASHERS = secret_for(ada), hashers[::-1]
    assert ada.check_password("pasahitz-bat")
    assert Player.objects.get().password.startswith("argon2")
    assert tokens.identify(secret)


def test_a_token_opens_no_page_and_a_cookie_opens_no_operation(visit):
    operator = Player.objects.create_superuser("Operator")
    program = Caller(operator).client
    for path in ("/admin/", "/accounts/tokens/", "/accounts/password/change/"):
        assert "login" in program.get(path).url
    assert refusal(visit(operator).get("/api/v1/me")) == (401, "unauthorized")
