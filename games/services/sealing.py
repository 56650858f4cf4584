"""A sealed match's part in the one way through: its shares, and the rolls that wait for them.

Nothing here writes. Each function changes a locked match in memory, and `play` stores it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from games.fairness.dice import Seeds
from games.fairness.seal import Seal, Share
from games.models import Match, Seat
from games.refusals import Reason, RefusedError
from games.rules.actions import Action, make_roll
from games.rules.errors import Rule, RuleError
from games.rules.events import Event
from games.rules.state import MatchState


@dataclass(frozen=True, slots=True)
class Unseal:
    """A player's word that their seat's shares stop. The server never gives it for them."""


def is_agreed(match: Match, seats: Sequence[Seat]) -> bool:
    """Whether a match whose seats have all committed is sealed."""
    is_asked = match.regime.allows_seal and (match.sealed or not match.regime.is_remote)
    return is_asked and all(seat.offers_shares for seat in seats if not seat.level)


def first_seal(seats: Sequence[Seat]) -> Seal:
    """Each seat's share 0 is its seed, and the AI has no other."""
    shares = tuple(Share(0, seat.seed) for seat in seats)
    return Seal(shares, stopped=tuple(bool(seat.level) for seat in seats))


def is_repeat(match: Match, seat: int, word: Action | Share | Unseal) -> bool:
    """Whether it is a share, or an unsealing, that the match already has."""
    if isinstance(word, Action) or (seal := match.seal) is None:
        return False
    return seal.is_repeat(match.id, seat, word) if isinstance(word, Share) else seal.stopped[seat]


def take(match: Match, seat: int, word: Share | Unseal, seeds: Seeds) -> list[Event]:
    """Take a seat's share, or its word that they stop, and return any rolls that this allows."""
    state, seal = match.state, match.seal
    if seal is None:
        raise RuleError(Rule.NOT_NOW)
    if isinstance(word, Unseal):
        match.seal = seal.unsealed(seat)
    # A share that comes before its roll is due is not kept, since it would give that roll away.
    elif not (state.roll_due and seat in seal.owing):
        raise RuleError(Rule.NOT_NOW)
    elif not seal.is_next(match.id, seat, word):
        raise RefusedError(Reason.WRONG_SHARE)
    else:
        match.seal = seal.with_share(seat, word)
    return rolls_from(match, state, seeds)


def rolls_from(match: Match, state: MatchState, seeds: Seeds) -> list[Event]:
    """Make each roll that is due and waits for nobody, with all that follows by itself."""
    seal, events = match.seal, list[Event]()
    assert seal is not None
    while state.roll_due and not seal.owing:
        shares = [share.value for share in seal.shares]
        events += make_roll(state, seeds.sealed_roll(shares, state.game, state.rolls + 1))
        state, seal = events[-1].state, seal.after_roll()
        match.seal = seal
    return events
