"""Mail to a player who is away, through a real SMTP server."""

import re

import pytest
from django.test import Client

from accounts.models import Player
from notices import tasks
from notices.delivery.shifts import MOST_ATTEMPTS
from notices.models import Notice
from notices.services import set_topic
from tests.notices.causes import see, tell


@pytest.fixture
def after(time, mailbox):
    """Lets time pass, runs the task, and returns the letters that it sent."""

    def run(**passing):
        time.passes(**passing)
        tasks.send_mail()
        return [mailbox.next_for("ane@club.test") for _ in range(mailbox.letters.qsize())]

    return run


def links(letter):
    return re.findall(r"https?://\S+", letter.get_content())


def test_a_notice_that_nobody_saw_is_mailed_after_a_minute_and_once(after, ane, jon):
    tell(ane, jon)
    assert after(seconds=59) == []
    [letter] = after(seconds=1)
    assert letter["Subject"] == "[Tavlino] It is your turn against Jon"
    assert links(letter)[0] == "http://testserver/m/a/"
    assert after(hours=5) == []


@pytest.mark.parametrize("why", ["seen", "withdrawn", "unconfirmed", "suspended", "turned off"])
def test_no_mail_goes_out(after, ane, jon, visit, why):
    tell(ane, jon)
    {
        "seen": lambda: see(ane),
        "withdrawn": lambda: set_topic("match:a", []),
        "unconfirmed": lambda: ane.emailaddress_set.update(verified=False),
        "suspended": lambda: Player.objects.filter(pk=ane.pk).update(is_active=False),
        "turned off": lambda: visit(ane).post(
            "/notices/settings/", {"initial-mail-your_turn": True}
        ),
    }[why]()
    assert after(minutes=2) == []
    assert not Notice.objects.exclude(mail_due_at=None).exists()


def test_another_player_cannot_say_that_a_notice_was_seen(after, ane, jon):
    tell(ane, jon)
    see(jon)
    assert len(after(minutes=1)) == 1


def test_one_mail_an_hour_gathers_all_that_still_waits(after, ane, jon):
    tell(ane, jon, match="a")
    tell(ane, jon, "match_over", match="over", result="won")
    assert len(after(minutes=1)) == 1
    for match in "bcd":
        tell(ane, jon, match=match)
        assert after(minutes=19) == []
    set_topic("match:c", [])
    [letter] = after(minutes=3)
    assert letter["Subject"].endswith("against Jon, and 2 more notices")
    assert links(letter)[:-2] == [f"http://testserver/m/{match}/" for match in "dba"]
    assert after(hours=2) == []


def test_a_long_list_is_cut_short(after, ane, jon):
    for match in range(35):
        tell(ane, jon, match=match)
    [letter] = after(minutes=1)
    assert links(letter)[30] == "http://testserver/notices/"


@pytest.mark.parametrize(
    ("browser", "chosen", "greeting"),
    [("eu", None, "Kaixo"), ("es", None, "Hola"), ("es", "en", "Hello")],
)
def test_it_is_in_the_players_language(after, ane, jon, visit, browser, chosen, greeting):
    Player.objects.filter(pk=ane.pk).update(preferences={"language": chosen} if chosen else {})
    visit(ane, browser)
    tell(ane, jon)
    [letter] = after(minutes=1)
    assert greeting in letter.get_content()
    assert letter["Content-Language"] == (chosen or browser)


def test_a_name_stays_text(after, ane):
    tell(ane, Player.objects.create_user("Iñaki O'Neill"))
    [letter] = after(minutes=1)
    assert all("Iñaki O'Neill" in part for part in (letter["Subject"], letter.get_content()))


@pytest.mark.parametrize(
    ("setting", "start"),
    [("https://play.club.test", "https://play.club.test/"), ("", "http://club.test:8000/")],
)
def test_links_follow_the_setting_or_else_the_last_visit(
    after, ane, jon, visit, settings, setting, start
):
    settings.SITE_URL = setting
    visit(ane, HTTP_HOST="club.test:8000")
    tell(ane, jon)
    [letter] = after(minutes=1)
    assert [link.startswith(start) for link in links(letter)] == [True] * 3


def test_one_post_unsubscribes_and_a_get_does_not(after, ane, jon):
    tell(ane, jon)
    [letter] = after(minutes=1)
    address, stranger = links(letter)[-1], Client(enforce_csrf_checks=True)
    assert dict(letter.raw_items())["List-Unsubscribe"].strip() == f"<{address}>"
    assert letter["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"

    assert "Stop these e-mails" in stranger.get(address).text
    assert stranger.post(address.replace(f"/{ane.pk}.", f"/{jon.pk}.")).status_code == 404
    tell(ane, jon, version="2")
    assert len(after(hours=1)) == 1

    for _ in range(2):
        assert stranger.post(address, {"List-Unsubscribe": "One-Click"}).status_code == 200
    tell(ane, jon, version="3")
    assert after(hours=1) == []

    stranger.post(address, {"undo": "on"})
    tell(ane, jon, version="4")
    assert len(after(hours=1)) == 1


def test_a_settings_page_that_was_left_open_does_not_undo_an_unsubscription(after, ane, jon, visit):
    tell(ane, jon)
    [letter] = after(minutes=1)
    Client().post(links(letter)[-1])
    unchanged = {"mail-your_turn": "on", "initial-mail-your_turn": True}
    visit(ane).post("/notices/settings/", unchanged | {"initial-push-your_turn": True})
    tell(ane, jon, version="2")
    assert after(hours=1) == []

    visit(ane).post("/notices/settings/", {"mail-your_turn": "on", "initial-mail-your_turn": False})
    tell(ane, jon, version="3")
    tell(ane, jon, "match_ready", match="b")
    [letter] = after(hours=1)
    assert links(letter)[:-2] == ["http://testserver/m/a/"]


def test_a_failed_mail_is_tried_again_without_losing_its_hour(after, ane, jon, settings):
    right, settings.EMAIL_HOST_PASSWORD = settings.EMAIL_HOST_PASSWORD, "a slip"
    tell(ane, jon)
    assert after(minutes=1) == []
    assert Notice.objects.get().failure == "mail: SMTPAuthenticationError 535"
    settings.EMAIL_HOST_PASSWORD = right
    assert after(seconds=29) == []
    assert len(after(seconds=1)) == 1


@pytest.mark.parametrize(("answer", "attempts"), [("550 No", 1), ("450 Later", MOST_ATTEMPTS)])
def test_attempts_end(time, ane, jon, mailbox, answer, attempts):
    mailbox.refusal = answer
    tell(ane, jon)
    for _ in range(MOST_ATTEMPTS + 2):
        time.passes(days=1)
        tasks.send_mail()
    assert Notice.objects.values_list("mail_attempts", "mail_due_at").get() == (attempts, None)
