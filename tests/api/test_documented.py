"""Each example in docs/api.md is run as it is written, and gives the answer that is shown."""

import json
import os
import re
import subprocess

import pytest

from tests.programs import ROOT, require

TEXT = (ROOT / "docs/api.md").read_text()
EXAMPLES = re.findall(r"```sh\n(.*?)```\n```json\n(.*?)```", TEXT, re.DOTALL)


@pytest.fixture(scope="module")
def shell(site, tmp_path_factory):
    require("curl")
    given = site.run("""
        from accounts.models import Player
        from games.formats.mat import write_match
        from games.selectors import records
        from tests.api.conftest import secret_for
        from tests.clubs.night import Night
        from tests.play import act, play_on, start_match

        maite, unai = map(Player.objects.create_user, ("Maite", "Unai"))
        match = act(play_on(start_match([maite, unai]), 4), "resign_match", seat=1)
        night = Night(names=["Ane", "Beñat"], director=maite, rounds=3)
        result = {
            "TOKEN": secret_for(maite),
            "MATCH": match.id,
            "EVENT": night.id,
            "PAIRING": str(night.open[0].pk),
            "file": write_match(["Maite", "Unai"], records.events(match)),
        }
    """)
    folder = tmp_path_factory.mktemp("examples")
    (folder / "match.mat").write_text(given.pop("file"))
    return {"cwd": folder, "env": os.environ | given | {"SITE": site.url, "no_proxy": "*"}}


def shortened(whole, shown):
    """As much of `whole` as `shown` has room for."""
    if isinstance(shown, dict):
        return {key: shortened(whole[key], part) for key, part in shown.items()}
    if isinstance(shown, list):
        return [shortened(*pair) for pair in zip(whole, shown, strict=False)]
    return whole


def test_every_example_has_an_answer():
    assert len(EXAMPLES) == TEXT.count("```sh") == TEXT.count("```json")


@pytest.mark.parametrize(("command", "answer"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example(shell, command, answer):
    printed = subprocess.run(["sh", "-c", command], capture_output=True, check=True, **shell).stdout
    shown = json.loads(answer)
    assert shortened(json.loads(printed), shown) == shown
