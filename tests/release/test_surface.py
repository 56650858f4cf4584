"""A release's routes, commands and tasks may only gain."""

import json

import pytest

from tests.release.losses import losses
from tests.release.releases import RELEASES
from tests.release.surface import surface

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=str)


@pytest.fixture(scope="module")
def today():
    return json.loads(json.dumps(surface()))


@pytest.mark.parametrize("part", ["routes", "commands", "tasks"])
def test_nothing_has_gone(release, today, part):
    assert losses(release.read("surface")[part], today[part], varying=r"\.required$") == []


@pytest.mark.parametrize("part", ["commands", "tasks"])
def test_no_more_arguments_are_required(release, today, part):
    for name, then in release.read("surface")[part].items():
        if then:
            assert today[part][name]["required"] <= then["required"], name
