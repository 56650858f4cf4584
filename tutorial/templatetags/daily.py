"""Today's puzzle and small boards, for other pages. They need `css/board.css`."""

from typing import Any

from django import template
from django.utils import timezone

from accounts.access import player_of
from games.rules.state import MatchState, Phase
from games.templatetags.board import board_diagram
from tutorial.daily import selectors

register = template.Library()


@register.inclusion_tag("daily/card.html", takes_context=True)
def puzzle_card(context: template.RequestContext) -> dict[str, Any]:
    player, today = player_of(context.request), timezone.localdate()
    return {
        "state": selectors.puzzle_for(today).state,
        "attempt": selectors.attempt_at(player, today),
        "streak": selectors.streak(player),
        "next_at": selectors.next_puzzle_at(),
        "now": timezone.now(),
        "preferences": context.get("preferences"),
    }


@register.inclusion_tag("board/diagram.html", takes_context=True)
def decision_diagram(context: template.Context, state: MatchState) -> dict[str, Any]:
    """The board as the awaited seat sees it."""
    offered = state.phase is Phase.DOUBLED
    cube = state.cube._replace(value=state.cube.value * (1 + offered))
    return board_diagram(
        state.position,
        seat=state.awaited or 0,
        turn=state.turn,
        dice=state.dice,
        cube=cube if state.cube_in_play else None,
        offered=offered,
        numbering="none",
        mirrored=bool((context.get("preferences") or {}).get("mirrored")),
    )
