"""What `make lint` takes for a broken name, and what it lets pass."""

import pytest

from tests.release.names import breaks

RELEASED = "LIMIT = 3\ndef act(match, seat=0): ...\ndef _helper(): ...\n"


@pytest.fixture
def breaks_in(tmp_path):
    def compare(module, elsewhere="", released=RELEASED):
        for version, sources in (("then", (released, "")), ("now", (module, elsewhere))):
            package = tmp_path / version / "club"
            package.mkdir(parents=True, exist_ok=True)
            for name, source in zip(("__init__", "play", "moved"), ("", *sources), strict=True):
                (package / f"{name}.py").write_text(source)
        return list(breaks(tmp_path / "then", tmp_path / "now"))

    return compare


def test_a_changed_constant_a_new_option_and_a_lost_private_name_pass(breaks_in):
    assert breaks_in("LIMIT = 4\ndef act(match, seat=0, *, now=None): ...") == []


def test_a_moved_name_passes_while_it_can_be_imported(breaks_in):
    assert breaks_in("from club.moved import LIMIT, act", elsewhere=RELEASED) == []


def test_a_moved_function_keeps_its_arguments(breaks_in):
    [found] = breaks_in("LIMIT = 3\nfrom club.moved import act", elsewhere="def act(match): ...")
    assert "act (seat): Parameter was removed" in found


def test_a_base_may_become_an_ancestor_but_may_not_go(breaks_in):
    released = "class Late(Exception): ..."
    between = "class Refusal(Exception): ...\nclass Late(Refusal): ..."
    assert breaks_in(between, released=released) == []
    assert breaks_in("class Late: ...", released=released) == [
        "club.play.Late: Base class was removed"
    ]


@pytest.mark.parametrize(
    ("module", "complaint"),
    [
        ("def act(match, seat=0): ...", "club.play.LIMIT: Public object was removed"),
        ("LIMIT = 3\ndef act(match): ...", "club.play.act (seat): Parameter was removed"),
        ("LIMIT = 3\ndef act(match, seat): ...", "club.play.act (seat): Parameter is now required"),
    ],
)
def test_a_break_is_named(breaks_in, module, complaint):
    assert breaks_in(module) == [complaint]
