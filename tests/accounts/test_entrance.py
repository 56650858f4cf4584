import unicodedata

import pytest
from django.core import mail
from django.test import Client
from django.urls import reverse

from accounts import guests
from accounts.adapter import AccountAdapter
from accounts.limits import Limit
from accounts.models import Player
from tests.accounts.people import (
    PASSWORD,
    account,
    as_guest,
    mailed_link,
    sign_in,
    sign_up,
    signed_in,
)

NEW_PASSWORD = {"password1": "itsaso-urdina-9", "password2": "itsaso-urdina-9"}


def test_signing_up_needs_only_a_name_and_a_password(client):
    assert sign_up(client, "  Iñaki   Peña ").url == "/"
    player = signed_in(client)
    assert (player.username, player.is_guest, player.rating) == ("Iñaki Peña", False, 1500)
    assert player.password.startswith("argon2$argon2id")


@pytest.mark.parametrize("login", ["IÑAKI", unicodedata.normalize("NFD", "iñaki"), "IN@CLUB.EUS"])
def test_signing_in_by_name_or_email_in_any_case(client, login):
    sign_up(Client(), "Iñaki", email="In@Club.eus")
    sign_in(client, login)
    assert signed_in(client).username == "Iñaki"


def test_a_taken_name_or_address_is_explained_and_what_was_typed_stays(client):
    sign_up(Client(), "Iñaki", email="in@club.eus")
    Client().post(mailed_link())
    page = sign_up(client, "IÑAKI", email="IN@club.eus").text
    assert "That name is taken" in page
    assert "An account already uses that address" in page
    assert 'value="IÑAKI"' in page


def test_only_the_operator_can_be_called_admin(client):
    assert "That name is taken" in sign_up(client, "Admin").text


def test_the_loser_of_a_race_for_a_name_is_told(client, monkeypatch):
    account("Maite")
    monkeypatch.setattr(AccountAdapter, "clean_username", lambda self, name: name)
    assert "That name is taken" in sign_up(client, "MAITE").text
    assert Player.objects.count() == 1


def test_sign_up_survives_a_mail_server_that_is_down(client, monkeypatch):
    def refuse(message):
        raise ConnectionRefusedError

    monkeypatch.setattr(mail.EmailMessage, "send", refuse)
    sign_up(client, email="maite@club.eus")
    assert signed_in(client).username == "Maite"
    page = client.get("/").text
    assert "could not be sent" in page
    assert "link that we sent" not in page


def test_wrong_passwords_are_throttled_however_the_name_is_spelt(client):
    account("Iñaki")
    account("Maite")
    for attempt in range(10):
        name = unicodedata.normalize(("NFC", "NFD")[attempt % 2], "Iñaki")
        assert "do not match" in sign_in(client, name, "wrong").text
    assert "Too many wrong passwords" in sign_in(client, "Iñaki").text
    assert sign_in(client, "Maite").status_code == 302


@pytest.mark.parametrize("login", ["Maite", "maite@club.eus"])
def test_wrong_passwords_are_counted_together_under_every_host(client, login):
    account(email="maite@club.eus")
    pages = [
        client.post(
            reverse("account_login"),
            {"login": login, "password": "wrong"},
            headers={"Host": f"testserver:{8000 + attempt}"},
        ).text
        for attempt in range(11)
    ]
    assert ["Too many wrong passwords" in page for page in pages] == [False] * 10 + [True]


@pytest.mark.parametrize("typed", ["O’Neil", "O‘Neil", "o'neil"])
def test_a_phones_apostrophe_is_an_apostrophe(client, typed):
    sign_up(Client(), "O’Neil")
    sign_in(client, typed)
    assert signed_in(client).username == "O'Neil"


def test_a_club_behind_one_address_signs_up_and_in():
    for member in range(21):
        assert sign_up(Client(), f"Member {member}").status_code == 302
        assert "ten minutes" not in sign_in(Client(), f"Member {member}", "a slip").text
        assert sign_in(Client(), f"Member {member}").status_code == 302


def test_sign_ups_have_a_limit(client, settings):
    settings.ACCOUNT_RATE_LIMITS = {"signup": "1/h/ip"}
    sign_up(Client())
    response = sign_up(client, "Jon")
    assert (response.status_code, "Too much, too fast" in response.text) == (429, True)


def test_guests_have_a_limit(client, monkeypatch):
    monkeypatch.setattr(guests, "NEW_GUESTS", Limit("guests", 0, 3600))
    response = client.post("/play/ai/", {"level": 1, "length": 1})
    assert (response.status_code, "Too much, too fast" in response.text) == (429, True)
    assert not Player.objects.exists()


def test_a_suspended_account_is_told_so(client):
    account(is_active=False)
    assert "suspended" in client.get(sign_in(client).url).text
    assert signed_in(client) is None


def test_signing_in_goes_on_to_a_page_of_this_site_only(client):
    account()
    credentials = {"login": "Maite", "password": PASSWORD}
    url = reverse("account_login")
    assert client.post(url, credentials | {"next": "/lobby/"}).url == "/lobby/"
    assert client.post(url, credentials | {"next": "//elsewhere.invalid/"}).url == "/"
    assert client.get(url, {"next": "/lobby/"}).url == "/lobby/"


@pytest.mark.parametrize("route", ["account_email", "account_change_password", "account_logout"])
def test_a_guest_is_sent_to_sign_in_from_an_accounts_pages(client, route):
    as_guest(client)
    response = client.get(reverse(route), follow=True)
    assert response.request["PATH_INFO"] == reverse("account_login")


def test_changing_the_password_signs_out_other_browsers(client):
    account()
    other = Client()
    sign_in(other)
    sign_in(client)
    client.post(reverse("account_change_password"), {"oldpassword": PASSWORD} | NEW_PASSWORD)
    assert client.get("/").context["user"].is_authenticated
    assert not other.get("/").context["user"].is_authenticated


def test_a_reset_link_works_once(client):
    sign_up(Client(), email="maite@club.eus")
    Client().post(mailed_link())
    client.post(reverse("account_reset_password"), {"email": "MAITE@club.eus"})
    link = mailed_link()
    client.post(client.get(link).url, NEW_PASSWORD)
    assert signed_in(client).check_password(NEW_PASSWORD["password1"])
    assert "has expired" in client.get(link, follow=True).text


def test_a_reset_tells_nothing_of_an_unknown_address(client):
    response = client.post(reverse("account_reset_password"), {"email": "who@club.eus"})
    assert (response.url, mail.outbox) == (reverse("account_reset_password_done"), [])


def test_a_new_address_replaces_the_old_once_confirmed(client):
    sign_up(client, email="old@club.eus")
    client.post(reverse("account_email"), {"email": "new@club.eus", "action_add": ""})
    client.post(mailed_link())
    assert signed_in(client).email == "new@club.eus"
    assert "old@" not in client.get(reverse("account_email")).text.split("<h1>")[1]
