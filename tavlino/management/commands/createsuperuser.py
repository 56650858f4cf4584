from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.utils import translation

from tavlino.embedded.database import migrate_if_embedded


class Command(createsuperuser.Command):
    help = "Create an account that can use the admin panel at /admin/."
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> str | None:
        migrate_if_embedded()
        with translation.override("en"):
            return super().handle(*args, **options)
