import pytest
from django.utils import translation


@pytest.fixture(autouse=True)
def _in_english_with_a_database(db):
    with translation.override("en"):
        yield
