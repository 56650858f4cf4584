import pytest
from django.core.cache import cache
from django.utils import timezone
from hypothesis import settings

from tests.play import Time
from tests.server import Site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _forget_rate_limits():
    cache.clear()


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
