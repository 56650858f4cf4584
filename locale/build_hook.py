"""Compiles the translations with Babel, so that nobody needs gettext to run the site.

Hatchling runs it for every wheel; `make` runs it as a script.
"""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def compile_catalogues() -> None:
    for source in Path(__file__).parent.glob("*/LC_MESSAGES/*.po"):
        with source.open("rb") as po, source.with_suffix(".mo").open("wb") as mo:
            write_mo(mo, read_po(po))


class AssetsHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_catalogues()
        # An editable install reads these from the checkout.
        if self.target_name == "wheel" and version != "editable":
            for folder in ("templates", "static", "locale"):
                build_data["force_include"][folder] = f"tavlino/{folder}"


if __name__ == "__main__":
    compile_catalogues()
