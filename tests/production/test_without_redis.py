"""With Redis down, every page still answers, and wrong passwords are still limited."""

import signal
from contextlib import contextmanager

import pytest
import redis as redis_client
from allauth.account.models import EmailAddress
from django.core import mail
from django.core.cache import cache
from django.test import Client

from accounts.limits import Limit, RateLimitedError
from tavlino.operations import cache as backend
from tests.accounts.people import PASSWORD, account, sign_in, sign_up
from tests.formats.matches import SAMPLE
from tests.site_wide import world
from tests.site_wide.pages import pages_of

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _cache_in_redis(redis, settings):
    name = "tavlino.operations.cache.SharedRedisCache"
    options = {"socket_connect_timeout": 1, "socket_timeout": 1}
    settings.CACHES = {"default": {"BACKEND": name, "LOCATION": redis.url, "OPTIONS": options}}
    backend._own_counts.clear()
    backend.SharedRedisCache._silent_until.clear()
    cache.clear()


@contextmanager
def stopped(redis):
    redis.stop()
    try:
        yield
    finally:
        redis.start()


def visitor(built, role):
    client = Client()
    client.cookies.load(world.cookies(built, role, "en"))
    return client


def test_every_page_answers(redis):
    built = world.build()
    with stopped(redis):
        for page in pages_of(built, "en"):
            answer = visitor(built, page.visitor).get(page.path, follow=True)
            assert answer.status_code == page.status, page


def test_the_forms_that_have_limits_work(redis, client):
    other = "beste-pasahitza-8"
    twice = {"password1": other, "password2": other}
    with stopped(redis):
        assert sign_up(client, email="maite@example.org").status_code == 302
        for path, fields in [
            ("/accounts/password/change/", {"oldpassword": PASSWORD, **twice}),
            ("/accounts/email/", {"action_add": "", "email": "m@example.org", "password": other}),
            ("/play/ai/", {"level": 1, "length": 1}),
            ("/play/friend/", {"length": 1}),
            ("/play/", {"length": 1}),
            ("/import/", {"text": SAMPLE}),
        ]:
            assert client.post(path, fields).status_code == 302, path
        assert sign_in(Client(), password=other).status_code == 302

        unai = account("Unai", email="unai@example.org")
        EmailAddress.objects.create(user=unai, email=unai.email, verified=True, primary=True)
        mail.outbox.clear()
        Client().post("/accounts/password/reset/", {"email": "unai@example.org"})
        assert len(mail.outbox) == 1


def test_wrong_passwords_are_still_limited(redis, client):
    account()
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    with stopped(redis):
        for _ in range(10):
            assert "do not match" in sign_in(client, password="wrong").text
        assert "Too many wrong passwords" in sign_in(client).text


def test_the_shared_count_resumes_when_redis_returns(redis):
    limit = Limit("test", count=1, seconds=10**9)
    with stopped(redis):
        limit.spend("someone")
        with pytest.raises(RateLimitedError):
            limit.spend("someone")
    limit.spend("someone")
    with redis_client.Redis.from_url(redis.url) as direct:
        assert direct.keys("*limit:test:*")


def test_signing_in_waits_once_for_a_frozen_redis(redis, client, monkeypatch):
    account()
    monkeypatch.setattr(backend, "_RETRY_SECONDS", 600)
    sent, execute = [], redis_client.Redis.execute_command

    def count(*arguments, **options):
        sent.append(arguments)
        return execute(*arguments, **options)

    monkeypatch.setattr(redis_client.Redis, "execute_command", count)
    redis.send(signal.SIGSTOP)
    try:
        assert sign_in(client).status_code == 302
    finally:
        redis.send(signal.SIGCONT)
    assert len(sent) == 1
