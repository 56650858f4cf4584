"""The stored form of a match, which may not change, beside the form that sockets carry."""

import json
from dataclasses import fields, replace

import pytest

from games.models import MoveRecord, storage
from games.rules.codec import dump_event, dump_state
from games.rules.events import Event, Kind
from games.rules.position import Step
from games.rules.state import MatchState, Phase
from games.selectors.dice import dice_record
from games.selectors.records import events
from tests.sealed import Devices

pytestmark = pytest.mark.django_db


def stored(data):
    return json.loads(json.dumps(data))


def test_format_1_is_what_the_first_release_wrote():
    state = MatchState(5, game=1, phase=Phase.ROLL, turn=1, rolls=1)
    event = Event(Kind.PLAY, 0, state, (3, 1), (Step(8, 5),), illegal=True)
    data = {
        "state": {
            **{"length": 5, "cube_in_play": True, "score": [0, 0], "game": 1, "crawford": False},
            **{"phase": "roll", "turn": 1, "dice": None, "rolls": 1, "resignation": None},
            "position": ["00000050300005000000000020"] * 2,
            **{"cube": {"value": 1, "owner": None}, "game_result": None, "result": None},
        },
        **{"dice": [3, 1], "steps": [[8, 5]], "illegal": True},
    }
    assert stored(storage.write_event(event)) == data
    assert storage.read_event(1, "play", 0, data) == event


@pytest.mark.parametrize(
    "flag", [each.name for each in fields(MatchState) if each.default is False]
)
def test_every_flag_of_a_state_is_stored_and_sent(flag):
    state = replace(MatchState(5), **{flag: True})
    assert storage.read_state(stored(storage.write_state(state))) == state
    assert storage.write_state(state) == dump_state(state)


def test_a_record_is_sent_in_the_form_of_the_protocol():
    match = Devices(length=5).play_out()
    for record in match.records.all():
        assert record.as_json == stored(dump_event(record.event))
    assert match.snapshot == stored(dump_state(match.state))


def test_each_reader_goes_by_a_records_format(monkeypatch):
    match = Devices(length=1).play_out()
    before = events(match), dice_record(match), match.records.last().as_json
    for record in match.records.all():
        MoveRecord._base_manager.filter(pk=record.pk).update(format=2, data=[record.data])
    with pytest.raises(storage.UnknownFormatError):
        events(match)

    first = storage._FORMATS[1]
    second = storage._Format(*(lambda kind, seat, data, f=f: f(kind, seat, data[0]) for f in first))
    monkeypatch.setitem(storage._FORMATS, 2, second)
    assert (events(match), dice_record(match), match.records.last().as_json) == before
