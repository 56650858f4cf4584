"""The embedded mode's secret key, made once and kept with the data."""

import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from .environment import refuse


def stored_secret(folder: Path) -> str:
    try:
        return _read_or_make(folder)
    except OSError as error:
        refuse("TAVLINO_DATA", f"must be a folder that this user can write to: {error}")


def _read_or_make(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Linking a finished file lets processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            path.hardlink_to(draft.name)
    return path.read_text().strip()
