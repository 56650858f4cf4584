"""Django and django-allauth have gaps in their catalogues; none may show."""

import re

import pytest
from django.core import mail
from django.core.cache import cache
from django.db import transaction
from django.test import Client
from django.urls import reverse

from tests.accounts.people import PASSWORD, mailed_link, sign_in, sign_up

SAME_EVERYWHERE = re.compile(
    r"Tavlino|Español|Euskara|English|Maite|No|Normal|Café|\d+ [sd] .*|\W*\S+@\S+|http\S+|[\W\d]*"
)
BAD_INPUT = {
    "account_signup": [
        {},
        {"username": "x" * 30, "email": "nope", "password1": "123"},
        {"username": "Maite", "email": "maite@club.eus", "password1": "a\0b"},
        {"username": "Agustina", "email": "a" * 400 + "@club.eus", "password1": "agustina1"},
    ],
    "account_login": [
        {},
        {"login": "Maite", "password": "x"},
        {"login": "a@b.eus", "password": "x"},
    ],
    "account_change_password": [{"oldpassword": "x", "password1": PASSWORD, "password2": "y"}],
    "account_email": [
        {"action_add": "", "email": "maite@club.eus"},
        {"action_send": "", "email": "maite@club.eus"},
        {"action_add": "", "email": "new@club.eus"},
        {"action_remove": "", "email": "new@club.eus"},
    ],
    "account_reset_password": [{"email": "nope"}, {"email": "maite@club.eus"}],
    "delete-account": [{"password": "x"}],
    "preferences": [{"theme": "neon"}],
}


def everything_said(language):
    client = Client(headers={"Accept-Language": language})
    mail.outbox.clear()
    cache.clear()
    sign_up(client, email="maite@club.eus")
    confirmation = mailed_link()
    pages = [client.get(confirmation), client.post(confirmation, follow=True)]
    for route, attempts in BAD_INPUT.items():
        pages += [client.post(reverse(route), data, follow=True) for data in attempts]
    form = client.get(mailed_link()).url
    pages += [
        client.get(form),
        client.post(form, {"password1": PASSWORD, "password2": PASSWORD}, follow=True),
        client.get(form),
        client.get(confirmation),
        client.get(reverse("account_logout")),
        client.post(reverse("account_logout"), follow=True),
        client.get(reverse("account_inactive")),
        *(sign_in(client, password="x") for _ in range(11)),
    ]
    texts = {text for page in pages for text in re.findall(r">([^<>]+)<", page.text)}
    texts |= {line for sent in mail.outbox for line in (sent.subject, *sent.body.splitlines())}
    return {text.strip() for text in texts if not SAME_EVERYWHERE.fullmatch(text.strip())}


@pytest.mark.parametrize("language", ["es", "eu"])
def test_no_english_leaks(language):
    with transaction.atomic():
        english = everything_said("en")
        transaction.set_rollback(True)
    assert "This password is entirely numeric." in english
    assert english & everything_said(language) == set()
