"""A position in the query of an address: `id`, and `cube=off`, which no ID can say."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from games.rules.state import MatchState

from .ids import Setup, read_id, write_xgid

_LONGEST_ID = 3000


def query_for(state: MatchState) -> dict[str, str]:
    return {"id": write_xgid(Setup(state))} | ({} if state.cube_in_play else {"cube": "off"})


def state_in(query: Mapping[str, Any]) -> MatchState:
    """Raises `FormatError` unless the query names a position."""
    state = read_id(query.get("id", "")[:_LONGEST_ID]).state
    return replace(state, cube_in_play=query.get("cube") != "off")
