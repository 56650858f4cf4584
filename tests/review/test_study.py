"""When a position of the visitor's choosing may be studied."""

import pytest

from accounts.guests import create_guest
from accounts.refusals import RefusalError
from games.rules.position import START
from games.services import study
from tests.play import act, start_match


def test_study_is_closed_only_while_a_person_waits(player):
    study.require_open(None, START)
    start_match([player, 3])
    study.require_open(player, START)

    match = start_match([create_guest(), player])
    with pytest.raises(RefusalError) as refused:
        study.require_open(player, START)
    assert (refused.value.code, refused.value.status) == ("analysis_closed", 403)

    act(match, "resign_match", seat=0)
    study.require_open(player, START)
