import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from accounts.models import Player
from tests.notices.push_service import push_service
from tests.production.smtp import PASSWORD, USER, mail_server


@pytest.fixture
def visit(db):
    """Makes a client that is signed in as this player, and has loaded a page."""

    def make(player, language="en", **options):
        client = Client(headers={"accept-language": language}, **options)
        client.force_login(player)
        client.get("/notices/settings/")
        return client

    return make


@pytest.fixture
def ane(visit):
    """She has a confirmed address, and reads English."""
    player = Player.objects.create_user("Ane")
    EmailAddress.objects.create(user=player, email="ane@club.test", verified=True, primary=True)
    visit(player)
    return player


@pytest.fixture
def jon(db):
    return Player.objects.create_user("Jon")


@pytest.fixture
def mailbox(tmp_path, settings, monkeypatch):
    with mail_server(tmp_path) as mailbox:
        monkeypatch.setenv("SSL_CERT_FILE", mailbox.environment["SSL_CERT_FILE"])
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST = "127.0.0.1"
        settings.EMAIL_PORT = int(mailbox.environment["EMAIL_PORT"])
        settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = USER, PASSWORD
        settings.EMAIL_USE_TLS = True
        yield mailbox


@pytest.fixture
def service(tmp_path, settings, monkeypatch):
    """The only push service that the site knows."""
    with push_service(tmp_path) as service:
        for name, value in service.environment.items():
            monkeypatch.setenv(name, value)
        settings.PUSH_SERVICES = [service.host]
        yield service
