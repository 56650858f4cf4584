"""Mail reaches a real SMTP server over TLS, in both of the ways that there are."""

import runpy

import pytest

from tests.accounts.people import sign_up, signed_in
from tests.production.smtp import mail_server

pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules")


@pytest.fixture(params=[587, 465])
def mailbox(request, db, tmp_path, settings, monkeypatch):
    """The settings that an operator gets for the usual port, pointed at a free one."""
    with mail_server(tmp_path, starttls=request.param == 587) as mailbox:
        usual = {"EMAIL_PORT": str(request.param), "ALLOWED_HOSTS": "testserver"}
        for name, value in (mailbox.environment | usual).items():
            monkeypatch.setenv(name, value)
        for name, value in runpy.run_module("tavlino.settings.accounts").items():
            if name.startswith("EMAIL_") or name == "DEFAULT_FROM_EMAIL":
                setattr(settings, name, value)
        settings.EMAIL_PORT = int(mailbox.environment["EMAIL_PORT"])
        yield mailbox


def test_a_confirmation_arrives_whole_and_its_link_works(client, mailbox):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "es"
    sign_up(client, "Iñaki", email="inaki@club.test")
    letter = mailbox.next_for("inaki@club.test")
    assert letter["From"] == "Bilboko kluba <club@club.test>"
    assert letter["Subject"].startswith("[Tavlino] ")
    assert "Iñaki" in letter.get_content()
    [link] = (word for word in letter.get_content().split() if "/confirm-email/" in word)
    client.post(link)
    assert signed_in(client).emailaddress_set.get().verified


@pytest.mark.parametrize("fault", ["an unknown certificate", "a wrong password"])
def test_mail_that_cannot_be_sent_safely_is_not_and_the_player_is_told(
    client, mailbox, settings, monkeypatch, fault
):
    if fault == "a wrong password":
        settings.EMAIL_HOST_PASSWORD = "a slip"
    else:
        monkeypatch.delenv("SSL_CERT_FILE")
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    sign_up(client, email="maite@club.test")
    assert "could not be sent" in client.get("/").text
    assert mailbox.letters.empty()
