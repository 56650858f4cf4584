"""The embedded site looks after its own database."""

from django.conf import settings
from django.core.management import call_command


def migrate_if_embedded() -> None:
    """In production the operator migrates, once, since several servers may start together."""
    if settings.EMBEDDED:
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        call_command("migrate", interactive=False, verbosity=0)
