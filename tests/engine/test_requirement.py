"""pip asks for the engine exactly where it has a wheel, so that no install needs a compiler."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.programs import ROOT

LINES = (ROOT / "requirements.txt").read_text().splitlines()
[ENGINE] = (Requirement(line) for line in LINES if line.startswith("bgsage"))


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_wheel"),
    [
        ("linux", "x86_64", "3.11", True),
        ("linux", "x86_64", "3.14", True),
        ("darwin", "x86_64", "3.13", True),
        ("darwin", "arm64", "3.13", True),
        ("win32", "AMD64", "3.13", True),
        ("linux", "aarch64", "3.11", False),
        ("linux", "armv7l", "3.11", False),
        ("win32", "ARM64", "3.13", False),
        ("linux", "x86_64", "3.15", False),
        ("darwin", "arm64", "3.15", False),
    ],
)
def test_it_is_required_only_where_it_has_a_wheel(system, machine, python, has_wheel):
    platform = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    assert ENGINE.marker.evaluate(platform) is has_wheel


def test_the_extra_asks_for_the_same_version_everywhere():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["optional-dependencies"]["engine"] == [f"bgsage{ENGINE.specifier}"]
