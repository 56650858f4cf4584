import pytest
from django.core.management import CommandError, call_command

from accounts.models import Player
from tests.server import Site


def test_it_works_before_the_site_has_ever_run(tmp_path):
    site = Site(tmp_path / "new", DJANGO_SUPERUSER_PASSWORD="a long password")
    said = site.manage("createsuperuser", "--noinput", "--username=admin", "--email=a@example.org")
    assert said == "Superuser created successfully.\n"


@pytest.mark.parametrize("name", ["ADA", "a/b"])
def test_it_refuses_a_taken_or_malformed_name(ada, name):
    with pytest.raises(CommandError):
        call_command("createsuperuser", interactive=False, username=name, email="a@example.org")
    assert list(Player.objects.all()) == [ada]
