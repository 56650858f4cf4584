from copy import copy
from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.exceptions import ValidationError
from django.utils import translation

from accounts import names
from tavlino.embedded.database import migrate_if_embedded


class Command(createsuperuser.Command):
    help = "Create an account that can use the admin panel at /admin/."
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> str | None:
        migrate_if_embedded()
        self.username_field = copy(self.username_field)
        self.username_field.validators = [_any_well_formed_name]
        with translation.override("en"):
            return super().handle(*args, **options)


def _any_well_formed_name(name: str) -> None:
    """Names such as "admin" are reserved for the operator, who is the one asking."""
    try:
        names.validate(name)
    except ValidationError as error:
        if error.code != "reserved":
            raise
