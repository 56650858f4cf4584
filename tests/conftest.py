import gc
import logging

import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.core.cache import cache
from django.utils import timezone
from hypothesis import settings

from tests.play import Time, reproducible_matches
from tests.server import Site
from tests.templates import Misspellings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# As in the `tavlino` command.
gc.set_threshold(10_000)

SLOW_FOLDERS = {"browser", "production"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "site" in item.fixturenames or item.path.parent.name in SLOW_FOLDERS:
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def _same_dice_every_run(request):
    with reproducible_matches(request.node.nodeid):
        yield


@pytest.fixture(autouse=True)
def _cheap_passwords(monkeypatch):
    monkeypatch.setattr(Argon2PasswordHasher, "memory_cost", 64)


@pytest.fixture(autouse=True)
def _forget_rate_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def _templates_name_what_exists(monkeypatch):
    logger, found = logging.getLogger("django.template"), Misspellings()
    monkeypatch.setattr(logger, "handlers", [found])
    monkeypatch.setattr(logger, "propagate", False)
    if logger.level != logging.DEBUG:
        logger.setLevel(logging.DEBUG)
    yield
    assert not found.names


@pytest.fixture
def time(db, monkeypatch):
    clock = Time()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    clock.passes(seconds=0)
    return clock


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The embedded site as `tavlino serve` runs it, shared by the session's tests."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running
