import pytest
from django.core.cache import cache
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _forget_rate_limits():
    cache.clear()
