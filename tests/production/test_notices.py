"""Notices on two servers, PostgreSQL and Redis, with their delivery in a worker of its own."""

import pytest

from deploy.local.stack import Stack
from tests.accounts.people import PASSWORD
from tests.client import PATIENCE, Visitor
from tests.notices.push_service import push_service
from tests.notices.test_sockets import listening
from tests.production.smtp import mail_server

ADDRESS = "ane@club.test"


@pytest.fixture(scope="module")
def outside(folder):
    with mail_server(folder) as mailbox, push_service(folder) as service:
        yield mailbox, service


@pytest.fixture(scope="module")
def stack(folder, postgresql, redis, static_root, outside):
    settings = {"DATABASE_URL": postgresql.create_database(), "REDIS_URL": redis.url}
    settings |= {"TAVLINO_MAIL_DELAY": "4", "TAVLINO_SITE_URL": "https://play.club.test"}
    for server in outside:
        settings |= server.environment
    with Stack(folder, 2, ["timers"], **settings, **static_root) as running:
        yield running


def test_a_challenge_on_one_server_reaches_a_device_a_mailbox_and_the_other_server(stack, outside):
    mailbox, service = outside
    ane, rival, phone = Visitor(stack.urls[0]), Visitor(stack.urls[1]), service.new_device()
    ane.post("/accounts/signup/", username="Ane", email=ADDRESS, password1=PASSWORD)
    ane.post(mailbox.link_for(ADDRESS))
    ane.post("/notices/push/on/", **phone.fields)

    with listening(ane, query="?seen=client") as hear:
        hear("standing")
        url = rival.post("/play/challenge/", opponent="Ane", length=3, clock="daily")
        assert hear("notice")["url"] == url
        assert phone.pushes.get(timeout=PATIENCE).message["url"] == url
        assert f"https://play.club.test{url}" in mailbox.next_for(ADDRESS).get_content()
        rival.post(f"{url}dismiss/")
        hear("withdrawn")
