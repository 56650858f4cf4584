"""The `tavlino` command."""

import gc
import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    # Starting makes many objects and little garbage, so collections would only slow it.
    gc.set_threshold(10_000)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tavlino.settings")
    execute_from_command_line(sys.argv)
