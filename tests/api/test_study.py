"""Imports and analysis follow the rules of their pages."""

from unittest.mock import patch

from django.core.files.uploadedfile import SimpleUploadedFile

from games.formats.mat import write_match
from games.selectors import records
from games.services import outbox
from games.services.batches import reading
from tests.api.conftest import Caller, refusal
from tests.api.scene import OPENING
from tests.play import act, play_on, start_match
from tests.replay.batches import InProcess


def test_each_file_has_its_outcome_and_none_is_stored_twice(ada, bo):
    match = act(play_on(start_match([ada, bo]), 6), "resign_match")
    text, program = write_match(["Iñaki", "Peña"], records.events(match)).encode(), Caller(ada)
    files = [SimpleUploadedFile("a.mat", data) for data in (text, text, b"Dear all")]
    with patch.object(outbox, "queue"), patch.object(reading, "file_reader", InProcess):
        path = f"imports/{program.client.post('/api/v1/imports', {'file': files}).json()['id']}"
        while not (report := program.get(path).json())["finished_at"]:
            reading.import_next()
    imported, known, refused = report["files"]
    assert [each["outcome"] for each in report["files"]] == ["imported", "known", "refused"]
    assert [each["id"] for each in program.every("me/imports")] == [imported["match"]]
    assert (known["message"], bool(refused["message"])) == ("", True)


def test_analysis_needs_a_position_and_is_closed_during_a_match(ada, bo):
    assert refusal(Caller(ada).get("analysis", id="nonsense")) == (400, "invalid")
    start_match([ada, bo])
    assert refusal(Caller(ada).get("analysis", id=OPENING)) == (403, "analysis_closed")
