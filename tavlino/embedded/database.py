"""The embedded database looks after itself."""

from django.conf import settings
from django.core.management import call_command


def migrate_if_embedded() -> None:
    """An operator migrates PostgreSQL, once, since several servers may start together."""
    if not settings.DATABASE_URL:
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        call_command("migrate", interactive=False, verbosity=0)
