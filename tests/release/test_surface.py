"""A release's routes, commands and tasks may only gain."""

import json
import re

import pytest

from tests.release.losses import losses
from tests.release.releases import RELEASES
from tests.release.surface import surface

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=str)


@pytest.fixture(scope="module")
def today():
    return json.loads(json.dumps(surface()))


def one_for_each_app(routes):
    """The admin has a single route that lists its apps, and each of those must stay."""
    apart = {}
    for route, value in routes.items():
        listed = re.search(r"(?<=<app_label>)[\w|]+", route)
        for label in listed[0].split("|") if listed else [None]:
            apart[route.replace(listed[0], label) if listed else route] = value
    return apart


@pytest.mark.parametrize("part", ["routes", "commands", "tasks"])
def test_nothing_has_gone(release, today, part):
    then, now = (one_for_each_app(each[part]) for each in (release.read("surface"), today))
    assert losses(then, now, varying=r"\.required$") == []


@pytest.mark.parametrize("part", ["commands", "tasks"])
def test_no_more_arguments_are_required(release, today, part):
    for name, then in release.read("surface")[part].items():
        if then:
            assert today[part][name]["required"] <= then["required"], name
