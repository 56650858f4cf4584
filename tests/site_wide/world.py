"""Enough players and matches for every page of the site to have something to show.

`build()` runs on the test database, or on a real site through `build_on(site)`.
"""

from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace
from unittest.mock import patch

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from django.apps import apps
from django.conf import settings
from django.contrib import admin
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts import names
from accounts.guests import create_guest
from accounts.models import Player
from games.facts.topics import Topic
from games.formats.mat import read_match, write_match
from games.models import Complaint, ImportBatch, Match, SeatSums, Terms
from games.selectors import records
from games.services import grading, holidays, outbox
from games.services.batches import reading, receiving
from games.services.imports import import_match
from games.services.lobby import challenges, conduct, follows, pairing
from games.services.matches import create_at_one_device
from notices.recipients import unsubscribe_key
from tests.play import act, play_on, start_match
from tests.replay.batches import InProcess
from tests.site_wide.clubs import build_clubs
from tutorial.daily import services as daily
from tutorial.daily.selectors import FIRST_DAY, puzzle_for
from tutorial.practice.services import save_position

# The longest that a user can have, in the widest letter, with nowhere to break a line.
NAMES = tuple(name.ljust(names.LONGEST, "W") for name in ("Ma", "Un", "Ne", "It"))
ADDRESS = f"{'w' * 64}@{'w' * 61}.{'w' * 61}.{'w' * 61}.eus"


def build():
    """Returns the values that the paths in `pages.py` need, and each visitor's session."""
    account, rival, blocked = (Player.objects.create_user(name) for name in NAMES[:3])
    account.set_password("zuhaitz-berde-7")
    account.save()
    operator = Player.objects.create_superuser(NAMES[3])
    guest = create_guest()
    address = EmailAddress.objects.create(user=account, email=ADDRESS)

    finished = _short_match([account, rival], time_control="relaxed", rated=True, listed=True)
    _grade_here()
    read = read_match(write_match(NAMES[:2], records.events(finished)))
    # An import's names may be three times as long.
    imported = import_match(replace(read, names=(NAMES[0] * 3, NAMES[1] * 3)), account)
    conduct.report(finished, account, rival, Complaint.STALLING, "")
    conduct.block(account, blocked)
    pairing.seek(blocked, Terms(5, time_control="normal"))
    follows.follow(account, rival)
    Player.objects.filter(pk=rival.pk).update(online_until=timezone.now() + timedelta(days=1))
    by_days = [play_on(start_match([account, rival], time_control="weekly"), n) for n in (4, 5, 6)]
    holidays.begin(rival, 3)
    shared = create_at_one_device(Terms(3), guest, NAMES[:2])
    _practise(account)
    visitors = {"guest": guest, "account": account, "rival": rival, "operator": operator}
    return {
        "finished": finished.id,
        "imported": imported.id,
        "batch": _batch(account, write_match(NAMES[:2], records.events(finished))).id,
        "live": play_on(start_match([account, rival], listed=True), 4).id,
        "by_days": by_days[0].id,
        # The admin panel shows these too, and an ID must not be taken for a word.
        **{f"by_days_{number}": match.id for number, match in enumerate(by_days)},
        "one_device": shared.id,
        "coached": start_match([guest, 1], coached=True).id,
        "invitation": challenges.invite(rival, Terms(3, time_control="normal")).code,
        "challenge": challenges.invite(rival, Terms(5), account).code,
        **build_clubs(account, rival, blocked, operator),
        "confirmation": EmailConfirmationHMAC(address).key,
        "reset": f"{user_pk_to_url_str(blocked)}-{default_token_generator.make_token(blocked)}",
        "unsubscribe": unsubscribe_key(account),
        "account_name": account.username,
        "rival_name": rival.username,
        "guest_name": guest.username,
        "sessions": {role: _session(player) for role, player in visitors.items()},
        **{f"match {each}": each for each in Match.objects.values_list("pk", flat=True)},
        "admin_paths": _admin_paths(),
    }


def build_on(site):
    return site.run("from tests.site_wide.world import build; result = build()")


def cookies(world, visitor, language):
    """What makes a client this visitor, reading this language."""
    session = {settings.SESSION_COOKIE_NAME: world["sessions"][visitor]} if visitor else {}
    return session | {settings.LANGUAGE_COOKIE_NAME: language}


def _short_match(players, **terms):
    match = play_on(start_match(players, **terms), 10)
    return play_on(match if match.is_over else act(match, "resign_match", seat=1))


def _practise(player):
    """Also gives their report enough decisions, with a mistake of every kind."""
    columns = {f"{topic}_{part}": 1234 for topic in Topic for part in ("decisions", "mistakes")}
    columns |= {f"{topic}_lost": 45.6 for topic in Topic}
    SeatSums.objects.filter(seat__player=player).update(decisions=99, lost=1, **columns)
    daily.give_up(player, FIRST_DAY)
    save_position(player, puzzle_for(FIRST_DAY).state)


def _grade_here():
    """Without the engine's pool, whose low priority would starve on a busy machine."""
    engine = SimpleNamespace(call=lambda function, *args, timeout: function(*args))
    with patch.object(grading, "review_engine", lambda: engine):
        grading.work_a_shift()


def _batch(player, text):
    """With a line of each kind."""
    xgid = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"
    files = [(f"{NAMES[0] * 3}.mat", each.encode()) for each in (text, text, xgid, "")]
    with patch.object(outbox, "queue"):
        batch = receiving.receive(files, player, "192.0.2.1")
    with patch.object(reading, "file_reader", InProcess):
        while not ImportBatch.objects.get(pk=batch.pk).finished_at:
            reading.import_next()
    return batch


def _session(player):
    client = Client()
    client.force_login(player)
    return client.session.session_key


def _admin_paths():
    """Each model's list in the admin panel, and its first object."""
    paths = []
    for model in filter(admin.site.is_registered, apps.get_models()):
        route = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        paths.append(reverse(f"{route}_changelist"))
        if first := model._default_manager.first():
            paths.append(reverse(f"{route}_change", args=[first.pk]))
    return paths
