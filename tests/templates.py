"""Django prints nothing for an attribute that does not exist, and only logs it."""

import logging

from django.template import VariableDoesNotExist

PACKAGES = ("accounts", "clubs", "games", "notices", "tavlino", "tutorial")


class Misspellings(logging.Handler):
    """Collects what a template asked of one of the site's own classes in vain."""

    def __init__(self):
        super().__init__()
        self.names = set()

    def emit(self, record):
        error = record.exc_info and record.exc_info[1]
        if isinstance(error, VariableDoesNotExist):
            name, owner = error.params
            if type(owner).__module__.split(".")[0] in PACKAGES:
                self.names.add(f"{type(owner).__name__}.{name} in {record.args[1]}")
