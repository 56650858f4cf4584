"""What a player may not ask the engine about, because an opponent is waiting for their answer."""

from accounts.models import Player
from games.models import MoveRecord, Status
from games.rules.codec import dump_position
from games.rules.plays import legal_plays
from games.rules.position import START, Position

from . import days


def is_being_played(position: Position, player: Player) -> bool:
    """Whether it belongs, from either side, to one of the player's unfinished matches by days.

    The positions that the present roll can lead to count too, or each play could be tried in turn.
    """
    matches = list(days.unfinished(player).filter(status=Status.PLAYING))
    views = {position, position.flipped()}
    for state in (match.state for match in matches):
        mover = state.position.seen_by(state.turn or 0)
        if views & {mover, *(legal_plays(mover, state.dice) if state.dice else ())}:
            return True
    if position == START:
        return False
    past = MoveRecord.objects.filter(match__in=matches)
    return any(
        past.filter(data__state__position__0=first, data__state__position__1=second).exists()
        for first, second in map(dump_position, views)
    )
