"""Until it is confirmed, an address resets nothing and blocks nobody."""

import pytest
from django.core import mail
from django.test import Client

from tests.accounts.people import PASSWORD, account, mailed_link, sign_in, sign_up, signed_in

ADDRESS = "maite@club.eus"
OTHER_PASSWORD = "itsaso-urdina-9"
NOTICE = "cannot reset your password until you confirm it"


def resets_sent(address):
    mail.outbox.clear()
    assert Client().post("/accounts/password/reset/", {"email": address}).status_code == 302
    return [message.body.split()[1].rstrip("!") for message in mail.outbox]


def test_only_a_confirmed_address_resets_the_password(client):
    sign_up(client, email=ADDRESS)
    link = mailed_link()
    assert resets_sent(ADDRESS) == []
    client.post(link)
    client.post("/accounts/email/", {"email": "typo@club.eus", "action_add": ""})
    assert (resets_sent(ADDRESS), resets_sent("typo@club.eus")) == (["Maite"], [])


def test_an_address_given_to_createsuperuser_is_unconfirmed(client):
    account(email=ADDRESS)
    sign_in(client, ADDRESS)
    client.get("/")
    assert (resets_sent(ADDRESS), NOTICE in client.get("/").text) == ([], True)


@pytest.mark.parametrize("by_change", [False, True])
def test_someone_elses_typo_does_not_keep_the_owner_out(client, by_change):
    careless = Client()
    sign_up(careless, "Jon", password1=OTHER_PASSWORD, email="" if by_change else ADDRESS)
    if by_change:
        careless.post("/accounts/email/", {"email": ADDRESS, "action_add": ""})
    sign_up(client, email=ADDRESS)
    client.post(mailed_link())
    assert resets_sent(ADDRESS) == ["Maite"]
    for password, name in ((PASSWORD, "Maite"), (OTHER_PASSWORD, "Jon")):
        device = Client()
        sign_in(device, ADDRESS, password)
        assert signed_in(device).username == name


def test_the_holder_is_asked_to_confirm_until_they_do(client):
    sign_up(client, email=ADDRESS)
    client.get("/")
    pages = ("/", "/accounts/preferences/")
    assert all(NOTICE in client.get(page).text for page in pages)
    client.post(mailed_link(), follow=True)
    assert not any(NOTICE in client.get(page).text for page in pages)


def test_sending_the_link_again_sends_it_or_says_why_not(client):
    sign_up(client, email=ADDRESS)
    client.get("/")
    again = {"email": ADDRESS, "action_send": ""}
    pages = [client.post("/accounts/email/", again, follow=True).text for _ in range(10)]
    assert ["link that we sent" in page for page in pages] == [True] * 9 + [False]
    assert (len(mail.outbox), "has been sent many links" in pages[-1]) == (10, True)


def test_a_reset_that_could_not_be_mailed_promises_no_link(client, monkeypatch):
    def refuse(message):
        raise ConnectionRefusedError

    sign_up(Client(), email=ADDRESS)
    Client().post(mailed_link())
    monkeypatch.setattr(mail.EmailMessage, "send", refuse)
    page = client.post("/accounts/password/reset/", {"email": ADDRESS}, follow=True).text
    assert ("could not be sent" in page, "on its way" in page, ADDRESS in page) == (
        True,
        False,
        True,
    )
