"""The list of accounts whose rated play stands out."""

import pytest

from accounts.models import Player
from games.models import SeatSums
from games.selectors import fair_play
from tests.play import act, start_match


def career(time, prs, **terms):
    """A player with a match of 200 decisions at each PR, the oldest first."""
    pair = [Player.objects.create_user(name) for name in ("Ada", "Bo")]
    for pr in prs:
        time.passes(days=1)
        match = start_match(pair, **{"time_control": "daily", "rated": True, **terms})
        seat = act(match, "resign_match").seats.get(number=0)
        SeatSums.objects.update_or_create(seat=seat, defaults={"decisions": 200, "lost": pr * 0.4})
    return pair[0]


@pytest.mark.parametrize(
    ("prs", "expected"),
    [
        ([1, 1], None),
        ([1, 1, 1], (True, False)),
        ([3, 3, 3], None),
        ([14, 14, 14, 5, 5, 5], (False, True)),
        ([14, 14, 14, 9, 9, 9], None),
        ([7, 7, 7, 3, 3, 3], None),
        ([14, 14, 5, 5, 5], None),
        ([1, 1, 1, 12, 12, 12], None),
        ([12, 12, 12, 1, 1, 1], (True, True)),
    ],
)
def test_who_stands_out(time, prs, expected):
    player = career(time, prs)
    found = {who: (case.is_too_good, case.is_sudden) for who, case in fair_play.cases()}
    assert found == ({player: expected} if expected else {})


def test_unrated_matches_do_not_count(time):
    career(time, [1, 1, 1], rated=False)
    assert fair_play.cases() == []


def test_only_staff_see_the_evidence_and_nothing_is_done(time, client):
    player = career(time, [12, 12, 12, 1, 1, 1])
    client.force_login(player)
    assert client.get("/admin/fair-play/").status_code == 302
    client.force_login(Player.objects.create_superuser("Operator"))
    page = client.get("/admin/fair-play/", headers={"accept-language": "en"}).text
    assert "Lately: PR 1.0 over 600 decisions" in page
    assert page.count("/replay/") == 3
    assert Player.objects.get(pk=player.pk).is_active
