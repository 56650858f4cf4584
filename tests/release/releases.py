"""What each release left behind, in a folder named after its commit."""

import json
import lzma
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from tests.server import Site


class Release(NamedTuple):
    folder: Path

    def __str__(self):
        return self.folder.name

    def read(self, name):
        return json.loads((self.folder / f"{name}.json").read_text())

    def site(self, folder, postgresql=None):
        """This checkout's site on the release's data, two days after it was written."""
        cast = self.read("cast")
        folder.mkdir()
        (folder / "secret-key").write_text(cast["secret_key"])
        site = Site(
            folder,
            DJANGO_SETTINGS_MODULE="tests.release.settings",
            RELEASE_NOW=str(datetime.fromisoformat(cast["written_at"]) + timedelta(days=2)),
            DATABASE_URL=postgresql.create_database() if postgresql else "",
        )
        if postgresql:
            site.manage("restore", self._unpack("postgresql", folder / "backup"))
        else:
            self._unpack("sqlite", folder / "tavlino.sqlite3")
        return site

    def _unpack(self, database, path):
        path.write_bytes(lzma.decompress((self.folder / f"{database}.xz").read_bytes()))
        return path


RELEASES = [Release(path.parent) for path in sorted(Path(__file__).parent.glob("*/source.tar.xz"))]
