import unicodedata

import pytest
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from django.utils import translation

from accounts import names
from accounts.guests import create_guest
from accounts.models import Player
from games import wording
from tests.accounts.people import account


def refusal(name):
    with pytest.raises(ValidationError) as caught:
        names.validate(name)
    return caught.value.code


@pytest.mark.parametrize(
    "name",
    ["Iñaki", "José María", "O'Neill", "Jo", "ana_92", "J.L", "Łukasz", "Aitor", "Mia", "Al"],
)
def test_ordinary_names_are_welcome(name):
    assert names.validate(name) is None


@pytest.mark.parametrize(
    "name",
    ["Mаite", "Ma\u200bite", "a\u202eb", "a\0b", "<b>", "a@b.eus", "a/b", "..", "Maıte", "a--b"],
)
def test_tricks_are_refused(name):
    assert refusal(name) == "shape"


@pytest.mark.parametrize("name", ["", " a ", "x" * 21])
def test_a_name_has_a_length(name):
    assert refusal(name) == "length"


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
@pytest.mark.parametrize("level", wording.LEVEL_NAMES)
def test_nobody_poses_as_a_level(language, level):
    with translation.override(language):
        name, shown = str(wording.LEVEL_NAMES[level]), wording.ai_name(level)
    for pose in (name, name.upper(), f"{name}AI", f"IA {name}", f"{name} 5"):
        assert refusal(pose) == "reserved"
    assert refusal(shown) == "shape"


@pytest.mark.parametrize(
    "name", ["Champ1on", "Charnpion", "Ｅｘｐｅｒｔ", "Expert Al", "Tavlino AI 5", "Former player"]
)
def test_nor_as_something_that_looks_like_one(name):
    assert refusal(name) == "reserved"


@pytest.mark.parametrize("twin", ["IÑAKI", unicodedata.normalize("NFD", "iñaki"), "Ｉñａｋｉ"])
def test_case_and_unicode_form_make_the_same_name(twin):
    player = account("Iñaki")
    assert Player.objects.named(twin).get() == player
    with pytest.raises(IntegrityError):
        Player.objects.bulk_create([Player(username=twin)])


def test_an_accent_makes_another_name():
    account("Peña")
    assert not Player.objects.named("Pena").exists()


def test_a_guest_has_a_valid_name():
    assert names.validate(create_guest().username) is None


def test_createsuperuser_follows_the_same_rules():
    def create(name):
        call_command("createsuperuser", interactive=False, username=name, email="Op@Club.eus")

    create("admin")
    assert Player.objects.get(is_superuser=True).email == "op@club.eus"
    for name in ("ADMIN", "Champion"):
        with pytest.raises(CommandError):
            create(name)
