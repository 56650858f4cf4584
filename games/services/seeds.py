"""The server's seed: making it, rolling with it, revealing it. Nothing else reads it."""

from collections.abc import Collection

from django.views.decorators.debug import sensitive_variables

from games.fairness.dice import Seeds, new_seed, server_commitment
from games.models import Seat, SecretSeed
from games.rules.actions import DiceSource
from games.selectors.memo import Memo

from .locking import locked, revise


@sensitive_variables()
def commit_server(match_id: str) -> str:
    """Make a match's secret seed, and return the commitment to it."""
    return server_commitment(SecretSeed.objects.create(match_id=match_id, seed=new_seed()).seed)


def dice_for(match_id: str) -> DiceSource:
    """The dice of a match in play that is not sealed."""
    return dice_of([match_id])[match_id]


def dice_of(match_ids: Collection[str]) -> dict[str, DiceSource]:
    return {key: seeds.roll for key, seeds in seeds_of(match_ids).items()}


@Memo
@sensitive_variables()
def seeds_of(match_ids: Collection[str]) -> dict[str, Seeds]:
    """The seeds of those matches that have all three, which then never change."""
    seats = Seat.objects.filter(match__in=match_ids).exclude(seed="")
    seeds = {(key, n): seed for key, n, seed in seats.values_list("match", "number", "seed")}
    return {
        key: Seeds(secret, seeds[key, 0], seeds[key, 1])
        for key, secret in SecretSeed.objects.filter(pk__in=match_ids).values_list("pk", "seed")
        if (key, 0) in seeds and (key, 1) in seeds
    }


@sensitive_variables()
def reveal(match_id: str) -> None:
    """Publish the seed of a match that is over. Any other match is left alone."""
    with locked(match_id) as match:
        if not match.is_over or not match.server_commitment or match.revealed_seed:
            return
        secret = SecretSeed.objects.get(pk=match_id)
        match.revealed_seed, match.due_at = secret.seed, None
        secret.delete()
        revise(match, "revealed_seed", "due_at")
