"""The server's seed, until it is revealed."""

from django.db import models


class SecretSeed(models.Model):
    # Not a foreign key, so that no join, admin filter or deletion summary can reach it.
    match_id = models.CharField(primary_key=True, max_length=16)
    seed = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.match_id
