"""The kinds of notice. Each app registers its own in a module named `notice_kinds`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Values = dict[str, Any]


class Kind(NamedTuple):
    name: str
    label: "StrOrPromise"
    sentence: Callable[[Values], str]
    until_seen: bool


_kinds: dict[str, Kind] = {}


def register(
    name: str,
    *,
    label: "StrOrPromise",
    sentence: Callable[[Values], str],
    until_seen: bool = False,
) -> None:
    """Add a kind of notice.

    `label` names it in the preferences, and `sentence` is called in the reader's language. A notice
    that asks nothing of its reader, such as a result, stands only `until_seen`.
    """
    _kinds[name] = Kind(name, label, sentence, until_seen)


def get(name: str) -> Kind:
    return _kinds[name]


def every() -> list[Kind]:
    return list(_kinds.values())


def names() -> list[str]:
    return list(_kinds)


def results() -> list[str]:
    """The names of the kinds that stand only until they are seen."""
    return [kind.name for kind in _kinds.values() if kind.until_seen]
