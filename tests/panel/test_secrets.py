"""No page, filter or search gives away a seed, and nothing can be edited."""

import pytest
from django.apps import apps
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Match, MoveRecord, Seat, SecretSeed
from tavlino.panel.base import page_url

MATCHES = "/admin/games/match/"


@pytest.fixture
def secrets(busy_site):
    hidden = Seat.objects.filter(match__revealed_seed="").exclude(seed="")
    return [
        *SecretSeed.objects.values_list("seed", flat=True),
        *hidden.values_list("seed", flat=True),
    ]


def test_no_page_shows_or_even_reads_an_unrevealed_seed(crawl, busy_site, secrets):
    with CaptureQueriesContext(connection) as queries:
        pages = crawl()
    assert {page_url(Match, match.pk) for match in busy_site.values()} <= set(pages)
    everything = "".join(pages.values())
    assert len(secrets) == 11
    assert [seed for seed in secrets if seed[:12] in everything] == []
    assert [query for query in queries if SecretSeed._meta.db_table in query["sql"]] == []
    assert busy_site["revealed"].revealed_seed in everything


def test_no_search_finds_a_match_by_a_seed(panel, secrets):
    for term in (part for seed in secrets for part in (seed, seed[:12])):
        assert panel.get(MATCHES, {"q": term}).context["cl"].result_count == 0


@pytest.mark.parametrize(
    ("path", "lookup"),
    [
        (MATCHES, "seats__seed__startswith"),
        (MATCHES, "successor__seats__seed__gt"),
        (MATCHES, "seats__player__seats__seed__regex"),
        ("/admin/accounts/player/", "seats__seed__startswith"),
        ("/admin/accounts/player/", "password__startswith"),
        ("/admin/games/report/", "match__seats__seed__startswith"),
        ("/admin/games/moverecord/?match=x&", "match__seats__seed__startswith"),
        ("/admin/admin/logentry/", "user__seats__seed__startswith"),
    ],
)
def test_no_filter_can_be_made_up(panel, path, lookup):
    assert panel.get(f"{path}{'' if '?' in path else '?'}{lookup}=a").status_code == 400


def test_no_model_that_holds_a_seed_has_a_page():
    holders = [m for m in apps.get_models() if any(f.name == "seed" for f in m._meta.fields)]
    assert set(holders) == {Seat, SecretSeed}
    assert not any(map(admin.site.is_registered, holders))


def test_a_superuser_adds_changes_and_deletes_nothing(panel, busy_site):
    match = busy_site["revealed"]
    before = list(Match.objects.values()), list(MoveRecord.objects.values())
    for model in admin.site._registry:
        row = model.objects.first()
        page = page_url(model, row.pk if row else 1)
        folder = page.rsplit("/", 3)[0]
        assert panel.get(f"{folder}/add/").status_code == 403
        if row:
            assert panel.post(page, {"winner": 0, "username": "Other"}).status_code == 403
            assert panel.post(f"{folder}/{row.pk}/delete/", {"post": "yes"}).status_code == 403
    panel.post(MATCHES, {"action": "delete_selected", "_selected_action": match.pk, "post": "yes"})
    assert (list(Match.objects.values()), list(MoveRecord.objects.values())) == before
