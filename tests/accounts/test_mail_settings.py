import runpy

import pytest


@pytest.fixture
def settings_with(monkeypatch):
    def load(**environment):
        monkeypatch.setattr("os.environ", environment)
        return runpy.run_module("tavlino.settings.accounts")

    return load


pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules")


def test_without_a_server_mail_goes_to_the_console(settings_with):
    assert "console" in settings_with()["EMAIL_BACKEND"]


@pytest.mark.parametrize(
    ("port", "user", "starttls", "tls"),
    [
        ("", "", True, False),
        ("465", "me", False, True),
        ("25", "me", True, False),
        ("25", "", False, False),
    ],
)
def test_a_password_never_travels_in_the_clear(settings_with, port, user, starttls, tls):
    found = settings_with(
        EMAIL_HOST="localhost", EMAIL_PORT=port, EMAIL_HOST_USER=user, ALLOWED_HOSTS="localhost"
    )
    assert "smtp" in found["EMAIL_BACKEND"]
    assert (found["EMAIL_USE_TLS"], found["EMAIL_USE_SSL"]) == (starttls, tls)


def test_mailed_links_need_known_hosts(settings_with):
    with pytest.raises(SystemExit, match="ALLOWED_HOSTS"):
        settings_with(EMAIL_HOST="localhost")
