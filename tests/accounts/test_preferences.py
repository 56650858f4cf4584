import re

from django.test import Client
from django.urls import reverse

from accounts.models import Player
from accounts.preferences import DEFAULTS
from accounts.views.preferences import PreferencesForm
from tests.accounts.people import account, as_guest, sign_in, sign_up, signed_in


def choose(client, **changes):
    return client.post(reverse("preferences"), changes, headers={"Accept": "application/json"})


def test_the_form_offers_every_preference():
    assert PreferencesForm.base_fields.keys() == {"language", *DEFAULTS}


def test_a_subset_changes_only_itself(client):
    as_guest(client)
    choose(client, sound="false")
    now = choose(client, mirrored="true", rating="3000").json()
    assert now == DEFAULTS | {"sound": False, "mirrored": True}
    assert signed_in(client).preferences == {"sound": False, "mirrored": True}


def test_a_bad_value_changes_nothing(client):
    response = choose(client, theme="neon", sound="false")
    assert (response.status_code, list(response.json()["errors"])) == (400, ["theme"])
    assert client.get("/").context["preferences"] == DEFAULTS


def test_a_visitor_chooses_without_becoming_a_player_and_keeps_it_as_a_guest(client):
    choose(client, theme="dark")
    assert 'data-theme="dark"' in client.get("/").text
    assert not Player.objects.exists()
    client.post("/play/ai/", {"level": 1, "length": 1})
    assert signed_in(client).preferences == {"theme": "dark"}


def test_an_accounts_own_choices_win_on_signing_in(client):
    account(preferences={"theme": "light"})
    choose(client, theme="dark", pips="false")
    sign_in(client)
    assert signed_in(client).preferences == {"theme": "light", "pips": False}


def test_the_page_saves_and_answers_in_the_new_language(client):
    page = client.post(reverse("preferences"), {"language": "eu", "pips": "false"}, follow=True)
    assert "Zure hobespenak gorde dira." in page.text
    assert page.context["form"]["pips"].value() == "false"


def test_the_language_follows_an_account_to_another_browser(client):
    client.force_login(account())
    client.post(reverse("set_language"), {"language": "eu"})
    phone = Client()
    sign_in(phone)
    page = phone.get("/").text
    assert '<html lang="eu"' in page
    assert "Kaixo, Maite!" in page


def test_a_visitor_who_arrives_in_basque_goes_on_in_basque(client):
    def arriving_from(page):
        headers = {"Referer": page, "Host": "testserver", "Accept": "text/html"}
        return client.get("/", headers=headers)["Content-Language"]

    assert arriving_from("http://elsewhere.invalid/eu/") == "en"
    assert arriving_from("http://testserver/eu/learn/") == "eu"
    assert arriving_from("http://testserver/es/learn/") == "eu"


def test_a_language_chosen_on_one_device_reaches_another_that_is_signed_in(client):
    account()
    phone = Client()
    for device in (client, phone):
        sign_in(device)
    phone.post(reverse("set_language"), {"language": "es"})
    client.post(reverse("set_language"), {"language": "eu"})
    assert '<html lang="eu"' in phone.get("/").text
    assert '<html lang="en"' in phone.get("/en/learn/").text


def test_saving_an_old_page_changes_only_what_was_changed_on_it(client):
    client.force_login(account())
    page = client.get(reverse("preferences")).text
    ticked = re.findall(r'type="radio" name="(\w+)" value="(\w+)"[^>]* checked', page)
    hidden = re.findall(r'name="(initial-\w+)" value="(\w+)"', page)
    choose(client, language="eu", theme="dark")
    client.post(reverse("preferences"), dict(ticked + hidden) | {"sound": "false"})
    assert len(ticked) == len(PreferencesForm.base_fields)
    assert signed_in(client).preferences == {"language": "eu", "theme": "dark", "sound": False}


def test_a_language_chosen_before_signing_up_belongs_to_the_account(client):
    client.post(reverse("set_language"), {"language": "eu"})
    sign_up(client)
    assert signed_in(client).preferences == {"language": "eu"}
