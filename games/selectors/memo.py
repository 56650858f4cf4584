"""Remembering facts about a match that never change."""

from collections import OrderedDict
from collections.abc import Callable, Collection, Mapping
from typing import Generic, TypeVar

_Fact = TypeVar("_Fact")

_MOST_MATCHES = 20_000


class Memo(Generic[_Fact]):
    """Unlike `lru_cache`, it reads all that it lacks at once, as it must after a restart."""

    def __init__(self, read: Callable[[Collection[str]], Mapping[str, _Fact]]) -> None:
        self._read = read
        self._known: OrderedDict[str, _Fact] = OrderedDict()

    def __call__(self, match_ids: Collection[str]) -> dict[str, _Fact]:
        found = {key: fact for key in match_ids if (fact := self._known.get(key)) is not None}
        if missing := [key for key in match_ids if key not in found]:
            fresh = self._read(missing)
            found.update(fresh)
            self._known.update(fresh)
            while len(self._known) > _MOST_MATCHES:
                self._known.popitem(last=False)
        return found
