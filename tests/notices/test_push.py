"""Web Push, to a stand-in service that decrypts what it gets."""

import threading

import pytest
from django.db import connection

from accounts.guests import create_guest
from notices import subscriptions, tasks
from notices.models import Notice, Subscription
from tests.notices.causes import see, tell

TURN = "It is your turn against Jon."
PASSWORD = "zuhaitz-berde-7"


@pytest.fixture
def subscribe(service, visit):
    def make(player, language="en"):
        device = service.new_device()
        device.client = visit(player, language)
        assert device.client.post("/notices/push/on/", device.fields).json() == {"on": True}
        return device

    return make


@pytest.fixture
def after(time):
    def run(**passing):
        time.passes(**passing)
        tasks.send_pushes()

    return run


def test_a_push_is_signed_encrypted_and_sent_once_to_each_device(
    after, subscribe, service, ane, jon
):
    phone, laptop = subscribe(ane), subscribe(ane)
    tell(ane, jon)
    after(seconds=3)
    assert phone.requests == 0
    after(seconds=1)
    after(hours=1)
    push = phone.pushes.get_nowait()
    assert (push.message["text"], push.message["url"]) == (TURN, "/m/a/")
    assert push.signer == phone.client.post("/notices/push/").json()["key"]
    assert (push.claims["aud"], push.claims["sub"]) == (
        f"https://{service.host}",
        "https://testserver",
    )
    assert (push.headers["ttl"], push.headers["topic"]) == ("86400", push.message["tag"])
    assert (phone.requests, laptop.texts()) == (1, [TURN])


def test_a_guest_is_pushed_to_in_their_language(after, subscribe, jon):
    guest = create_guest()
    phone = subscribe(guest, "es")
    tell(guest, jon)
    after(seconds=5)
    assert phone.pushes.get_nowait().message["language"] == "es"


def test_what_was_seen_or_turned_off_is_not_pushed(after, subscribe, ane, jon):
    phone = subscribe(ane)
    tell(ane, jon, match="a")
    see(ane)
    phone.client.post("/notices/settings/", {"initial-push-match_ready": True})
    tell(ane, jon, "match_ready", match="b")
    tell(ane, jon, match="c")
    after(seconds=5)
    assert (phone.requests, phone.pushes.get_nowait().message["url"]) == (1, "/m/c/")


def test_a_retry_goes_only_to_the_device_that_missed_it(after, subscribe, ane, jon):
    phone, laptop = subscribe(ane), subscribe(ane)
    phone.answers = [503, 429]
    tell(ane, jon)
    for seconds in (5, 30, 59):
        after(seconds=seconds)
    assert (phone.requests, phone.texts(), laptop.texts()) == (2, [], [TURN])
    assert Notice.objects.get().failure == "push: 127.0.0.1 answered 429"
    after(seconds=1)
    assert (phone.texts(), laptop.texts()) == ([TURN], [])


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_dropped(after, subscribe, ane, jon, status):
    phone, laptop = subscribe(ane), subscribe(ane)
    phone.answers = [status]
    tell(ane, jon)
    after(seconds=5)
    assert Subscription.objects.get().endpoint == laptop.fields["endpoint"]
    assert (laptop.texts(), Notice.objects.get().push_due_at) == ([TURN], None)


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_no_redirect_is_followed(after, subscribe, service, ane, jon, status):
    phone = subscribe(ane)
    phone.answers = [status]
    tell(ane, jon)
    after(seconds=5)
    assert (phone.requests, service.strays) == (1, [])


def test_an_unknown_certificate_gets_nothing(after, subscribe, ane, jon, monkeypatch):
    phone = subscribe(ane)
    monkeypatch.delenv("REQUESTS_CA_BUNDLE")
    tell(ane, jon)
    after(seconds=5)
    assert (phone.requests, Notice.objects.get().failure) == (0, "push: 127.0.0.1: SSLError")


def test_a_service_that_leaves_the_list_gets_nothing(after, subscribe, ane, jon, settings):
    phone = subscribe(ane)
    settings.PUSH_SERVICES = []
    tell(ane, jon)
    after(seconds=5)
    assert (phone.requests, Subscription.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://push.test/send/a:b-c_d", True),
        ("https://eu.region.test/w/?token=a%2Bb", True),
        ("http://push.test/a", False),
        ("https://push.test:8443/a", False),
        ("https://sub.push.test/a", False),
        ("https://push.test.other.test/a", False),
        ("https://otherregion.test/a", False),
        ("https://push.test@other.test/a", False),
        ("https://other.test\\@push.test/a", False),
        ("https://other.test#.region.test/a", False),
        ("https://push.test/a\n", False),
    ],
)
def test_which_addresses_are_of_a_known_service(settings, endpoint, is_known):
    settings.PUSH_SERVICES = ["push.test", ".region.test"]
    assert subscriptions.is_known_service(endpoint) is is_known


@pytest.mark.parametrize(
    "fault",
    [
        {"endpoint": "https://other.test/a"},
        {"endpoint": ""},
        {"p256dh": "B" + "A" * 86},
        {"p256dh": "ñ"},
        {"auth": "short"},
    ],
)
def test_a_bad_subscription_is_refused(service, visit, ane, fault):
    answer = visit(ane).post("/notices/push/on/", service.new_device().fields | fault)
    assert (answer.status_code, answer.json()["errors"].keys()) == (400, fault.keys())
    assert not Subscription.objects.exists()


def test_a_visitor_with_no_player_cannot_subscribe(db, client, service):
    assert client.post("/notices/push/on/", service.new_device().fields).status_code == 403


def test_the_least_recent_device_makes_room(subscribe, ane):
    devices = [subscribe(ane) for _ in range(subscriptions.MOST_DEVICES + 1)]
    assert endpoints() == {device.fields["endpoint"] for device in devices[1:]}


def test_signing_out_stops_that_device_alone(subscribe, ane):
    phone, laptop = subscribe(ane), subscribe(ane)
    phone.client.post("/accounts/logout/")
    assert endpoints() == {laptop.fields["endpoint"]}


def test_a_new_password_stops_the_other_devices(subscribe, ane):
    phone, _ = subscribe(ane), subscribe(ane)
    phone.client.post("/accounts/password/set/", {"password1": PASSWORD, "password2": PASSWORD})
    assert endpoints() == {phone.fields["endpoint"]}


@pytest.mark.parametrize("was_guest", [True, False])
def test_signing_in_keeps_a_guests_device_and_ends_another_accounts(subscribe, ane, jon, was_guest):
    ane.set_password(PASSWORD)
    ane.save()
    phone = subscribe(create_guest() if was_guest else jon)
    phone.client.post("/accounts/login/", {"login": "Ane", "password": PASSWORD})
    assert [each.player for each in Subscription.objects.all()] == [ane] * was_guest


def test_only_its_owner_turns_a_subscription_off(subscribe, visit, ane, jon):
    phone = subscribe(ane)
    visit(jon).post("/notices/push/off/", phone.fields)
    assert not visit(jon).post("/notices/push/", phone.fields).json()["on"]
    assert phone.client.post("/notices/push/", phone.fields).json()["on"]
    phone.client.post("/notices/push/off/", phone.fields)
    assert endpoints() == set()


@pytest.mark.django_db(transaction=True)
def test_a_slow_service_takes_one_thread_and_locks_nothing(time, subscribe, ane, jon):
    phone, arrived, released = subscribe(ane), threading.Event(), threading.Event()
    phone.take = lambda *request: (arrived.set(), released.wait(), 201)[-1]
    tell(ane, jon, match="a")
    time.passes(seconds=5)
    worker = threading.Thread(target=lambda: (tasks.send_pushes(), connection.close()))
    worker.start()
    try:
        assert arrived.wait(60)
        tell(ane, jon, match="a", version="2")
        time.passes(seconds=5)
        tasks.send_pushes()
        assert Notice.objects.get().push_attempts == 0
    finally:
        released.set()
        worker.join()


def endpoints():
    return set(Subscription.objects.values_list("endpoint", flat=True))
