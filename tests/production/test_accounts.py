"""An account's life on two servers, PostgreSQL and Redis, with its mail sent over STARTTLS."""

import json
import urllib.error
import urllib.parse
import urllib.request

import pytest
from websockets.exceptions import ConnectionClosed

from deploy.local.stack import Stack
from games.live.socket import Close
from tests.accounts.people import PASSWORD
from tests.client import Visitor, exchange_seeds
from tests.production.smtp import mail_server

NEW_PASSWORD = "itsaso-urdina-9"
TWICE = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}


@pytest.fixture(scope="module")
def mailbox(folder):
    with mail_server(folder) as mailbox:
        yield mailbox


@pytest.fixture(scope="module")
def stack(folder, postgresql, redis, static_root, mailbox):
    backends = {"DATABASE_URL": postgresql.create_database(), "REDIS_URL": redis.url}
    with Stack(folder, 2, ["timers"], **backends, **static_root, **mailbox.environment) as running:
        yield running


class Roamer(Visitor):
    """A browser behind a load balancer: each form goes to the other server."""

    def __init__(self, stack):
        self.urls = stack.urls
        super().__init__(self.urls[0])
        self.opener.addheaders.append(("Accept-Language", "en"))

    def post(self, path, **fields):
        self.url = self.urls[self.url == self.urls[0]]
        return super().post(path, **fields)

    def follow(self, path):
        """Where a link leads."""
        with self.opener.open(self.url + path) as response:
            return urllib.parse.urlsplit(response.url).path

    def sign_up(self, name, **fields):
        self.post("/accounts/signup/", username=name, password1=PASSWORD, **fields)
        assert self.name == name
        return self

    def sign_in(self, login, password=PASSWORD):
        self.post("/accounts/login/", login=login, password=password)
        return self

    @property
    def data(self):
        return json.loads(self.get("/accounts/data.json"))

    @property
    def name(self):
        """None if nobody is signed in."""
        with self.opener.open(f"{self.url}/accounts/data.json") as response:
            return None if "/login/" in response.url else json.load(response)["player"]["name"]


def match_between(host, friend):
    return friend.post(host.post("/play/friend/", length=3) + "accept/")


def until_closed(table):
    with pytest.raises(ConnectionClosed) as closed:
        table.until(lambda view: False)
    return closed.value.rcvd.code


def test_a_guest_signs_up_and_finds_their_match_on_another_device(stack, mailbox):
    phone = Roamer(stack)
    path = match_between(phone, Roamer(stack))
    phone.sign_up("Iñaki", email="Inaki@Club.test")
    phone.post(mailbox.link_for("inaki@club.test"))
    laptop = Roamer(stack).sign_in("INAKI@club.test")
    assert laptop.data["player"]["addresses"] == [{"email": "inaki@club.test", "verified": True}]
    with laptop.open(path) as table:
        assert (table.view["you"], table.view["seats"][0]["name"]) == (0, "Iñaki")


def test_a_name_is_taken_in_any_case(stack):
    Roamer(stack).sign_up("Begoña")
    latecomer = Roamer(stack)
    stayed_at = latecomer.post("/accounts/signup/", username="BEGOÑA", password1=NEW_PASSWORD)
    assert (stayed_at, latecomer.name) == ("/accounts/signup/", None)


def test_signing_in_brings_a_guests_match_along_and_tells_its_socket(stack):
    Roamer(stack).sign_up("Nerea")
    guest, friend = Roamer(stack), Roamer(stack)
    path = match_between(guest, friend)
    with guest.open(path) as mine, friend.open(path) as theirs:
        exchange_seeds(mine, theirs)
        guest.sign_in("nerea")
        assert until_closed(mine) == Close.IDENTITY_CHANGED
        theirs.until(lambda view: view["seats"][0]["name"] == "Nerea")
    with guest.open(path) as mine:
        assert (mine.view["you"], mine.view["status"]) == (0, "playing")


def test_a_forgotten_password_is_reset_once_and_signs_out_other_browsers(stack, mailbox):
    old = Roamer(stack).sign_up("Maite", email="maite@club.test")
    old.post(mailbox.link_for("maite@club.test"))
    new = Roamer(stack)
    new.post("/accounts/password/reset/", email="maite@club.test")
    link = mailbox.link_for("maite@club.test")
    new.post(new.follow(link), **TWICE)
    assert (new.name, old.name) == ("Maite", None)
    assert "has expired" in Roamer(stack).get(link)
    assert Roamer(stack).sign_in("Maite").name is None
    assert Roamer(stack).sign_in("Maite", NEW_PASSWORD).name == "Maite"


def test_an_address_and_a_password_are_changed(stack, mailbox):
    visitor = Roamer(stack).sign_up("Unai", email="old@club.test")
    visitor.post(mailbox.link_for("old@club.test"))
    visitor.post("/accounts/email/", email="new@club.test", action_add="")
    visitor.post(mailbox.link_for("new@club.test"))
    visitor.post("/accounts/password/change/", oldpassword=PASSWORD, **TWICE)
    visitor.post("/accounts/logout/")
    assert visitor.name is None
    assert visitor.sign_in("old@club.test", NEW_PASSWORD).name is None
    assert visitor.sign_in("new@club.test", NEW_PASSWORD).name == "Unai"


def test_both_servers_count_wrong_passwords_together(stack):
    Roamer(stack).sign_up("Itziar")
    visitor = Roamer(stack)
    for attempt in range(10):
        visitor.sign_in("Itziar", f"slip {attempt}")
    for _ in stack.urls:
        assert visitor.sign_in("Itziar").name is None


def test_a_deleted_account_concedes_and_frees_its_name(stack):
    leaver, friend = Roamer(stack).sign_up("Jon"), Roamer(stack)
    path = match_between(leaver, friend)
    with leaver.open(path) as mine, friend.open(path) as theirs:
        exchange_seeds(mine, theirs)
        leaver.post("/accounts/delete/", password=PASSWORD)
        assert until_closed(mine) == Close.IDENTITY_CHANGED
        view = theirs.until(lambda view: view["fairness"]["server"]["seed"])
    assert (view["state"]["result"]["winner"], view["seats"][0]["name"]) == (1, "Former player")
    assert leaver.sign_in("Jon").name is None
    assert Roamer(stack).sign_up("Jon").data["matches"] == []
