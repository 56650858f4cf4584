"""The comparison that the other tests here rest on."""

import pytest

from tests.release.losses import losses

THEN = {"seq": 1, "seats": [{"name": "Ada"}], "clock": {"delay": 8}}


def test_new_keys_and_varying_values_are_no_loss():
    now = {"seq": 1, "seats": [{"name": "Ada", "club": None}], "clock": {"delay": 3}, "new": 0}
    assert losses(THEN, now, varying="clock") == []


@pytest.mark.parametrize(
    ("change", "loss"),
    [
        ({"seq": 2}, ".seq was 1, and is 2"),
        ({"seq": True}, ".seq was 1, and is True"),
        ({"seats": []}, ".seats had 1 items, and has 0"),
        ({"seats": [{}]}, ".seats.0.name has gone"),
        ({"clock": {}}, ".clock.delay has gone"),
        ({"clock": {"delay": "8"}}, ".clock.delay was 8, and is '8'"),
        ({"clock": None}, ".clock was {'delay': 8}, and is None"),
    ],
)
def test_each_loss_is_named(change, loss):
    assert losses(THEN, THEN | change, varying="clock") == [loss]
