"""Writes a release's folder. `record.sh` runs this inside a copy of that release."""

import json
import lzma
import os
import sys
import tempfile
from pathlib import Path

import django

from deploy.local.backends import PostgreSQL
from tests.release.conversation import converse, improvise
from tests.release.reading import read_everything
from tests.release.releases import Release
from tests.server import Site


def record(release, scratch):
    (scratch / "written").mkdir()
    site = Site(scratch / "written")
    site.manage("migrate")
    cast = site.run("from tests.release.populate import populate; result = populate()")
    cast["secret_key"] = (site.folder / "secret-key").read_text()
    _write(release, "cast", cast)
    _write(release, "surface", site.run("from tests.release.surface import *; result = surface()"))

    site.manage("backup", scratch / "sqlite")
    with PostgreSQL(scratch) as postgresql:
        moved = Site(site.folder, DATABASE_URL=postgresql.create_database())
        moved.manage("restore", scratch / "sqlite")
        moved.manage("backup", scratch / "postgresql")
    for database in ("sqlite", "postgresql"):
        backup = (scratch / database).read_bytes()
        (release.folder / f"{database}.xz").write_bytes(lzma.compress(backup))

    with release.site(scratch / "served") as site:
        _write(release, "documents", read_everything(site, cast))
        _write(release, "frames", converse(site, cast, improvise))


def _write(release, name, value):
    """One line an entry: short enough to keep, and still fit to search."""
    lines = (f"{json.dumps(key)}: {json.dumps(each)}" for key, each in value.items())
    (release.folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with tempfile.TemporaryDirectory() as scratch:
        record(Release(Path(sys.argv[1])), Path(scratch))
