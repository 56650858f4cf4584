"""Players for tests, and the way that they get in."""

import re

from django.core import mail
from django.urls import reverse

from accounts.guests import create_guest
from accounts.models import Player

PASSWORD = "zuhaitz-berde-7"


def account(name="Maite", **fields):
    return Player.objects.create_user(name, **{"password": PASSWORD} | fields)


def as_guest(client):
    guest = create_guest()
    client.force_login(guest)
    return guest


def sign_up(client, name="Maite", **fields):
    data = {"username": name, "password1": PASSWORD} | fields
    return client.post(reverse("account_signup"), data)


def sign_in(client, login="Maite", password=PASSWORD):
    return client.post(reverse("account_login"), {"login": login, "password": password})


def signed_in(client):
    return Player.objects.filter(pk=client.session.get("_auth_user_id")).first()


def mailed_link():
    return re.search(r"http://testserver(\S+)", mail.outbox[-1].body)[1]
