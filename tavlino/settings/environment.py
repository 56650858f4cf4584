"""Reading the environment."""

import os
from pathlib import Path

import platformdirs

DATA_DIR = Path(os.environ.get("TAVLINO_DATA") or platformdirs.user_data_dir("tavlino"))
DATABASE_URL = os.environ.get("DATABASE_URL", "")
REDIS_URL = os.environ.get("REDIS_URL", "")

EMBEDDED = not REDIS_URL
"""Without Redis, one process holds the sockets, the task queue and the workers."""


def words(name: str) -> list[str]:
    return [word.strip() for word in os.environ.get(name, "").split(",") if word.strip()]
