import pytest

from accounts.guests import create_guest
from notices.models import Notice
from notices.services import Wanted, set_topic

pytestmark = pytest.mark.django_db


def turn(player, version="1"):
    return Wanted(player.pk, "your_turn", "/m/a/", {}, version)


def standing():
    return set(Notice.objects.values_list("topic", "player", "version"))


def test_a_topic_has_exactly_the_notices_that_were_last_wanted():
    ane, jon = create_guest(), create_guest()
    set_topic("a", [turn(ane)])
    set_topic("b", [turn(ane)])
    set_topic("a", [turn(jon)])
    assert standing() == {("a", jon.pk, "1"), ("b", ane.pk, "1")}
    set_topic("a", [])
    assert standing() == {("b", ane.pk, "1")}


def test_only_a_new_version_is_news_again(django_assert_num_queries):
    ane = create_guest()
    set_topic("a", [turn(ane)])
    first = Notice.objects.get().pk
    with django_assert_num_queries(1):
        set_topic("a", [turn(ane)])
    with django_assert_num_queries(3):
        set_topic("a", [turn(ane, "2")])
    assert Notice.objects.get(version="2").pk > first
