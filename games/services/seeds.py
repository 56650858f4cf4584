"""The server's seed: making it, rolling with it, revealing it. Nothing else reads it."""

from functools import lru_cache

from django.views.decorators.debug import sensitive_variables

from games.fairness.dice import Seeds, new_seed, server_commitment
from games.models import Seat, SecretSeed
from games.rules.actions import DiceSource

from .locking import locked, revise


@sensitive_variables()
def commit_server(match_id: str) -> str:
    """Make a match's secret seed, and return the commitment to it."""
    return server_commitment(SecretSeed.objects.create(match_id=match_id, seed=new_seed()).seed)


@lru_cache(maxsize=4096)
@sensitive_variables()
def dice_for(match_id: str) -> DiceSource:
    """The dice of a match in play. Its three seeds never change, so they are read once."""
    first, second = Seat.objects.filter(match_id=match_id).values_list("seed", flat=True)
    assert first and second  # noqa: PT018
    return Seeds(SecretSeed.objects.get(pk=match_id).seed, first, second).roll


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
