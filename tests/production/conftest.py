import pytest

from deploy.local.backends import PostgreSQL, Redis
from tests.programs import require
from tests.server import shared


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("stack")


@pytest.fixture(scope="module")
def postgresql(folder):
    require("initdb")
    with PostgreSQL(folder) as server:
        yield server


@pytest.fixture(scope="module")
def redis(folder):
    require("redis-server")
    with Redis(folder) as server:
        yield server


@pytest.fixture(scope="session")
def static_root():
    """Collected once for all the sites of a run."""
    return {"TAVLINO_STATIC_ROOT": str(shared("collected"))}
