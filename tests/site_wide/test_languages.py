"""No English on a Spanish or Basque page, as the server sends it."""

from collections import defaultdict
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.urls import get_resolver, resolve
from django.utils import translation

from tests.site_wide.pages import NOT_PAGES, PAGES, pages_of
from tests.site_wide.vocabulary import TRANSLATED, foreign_words
from tests.site_wide.world import NAMES, build, cookies


@pytest.fixture
def world(db):
    return build()


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_page_is_wholly_in_the_readers_language(world, language):
    leaks = {}
    for page in pages_of(world, language):
        client = Client()
        client.cookies.load(cookies(world, page.visitor, language))
        response = client.get(page.path, follow=True)
        assert response.status_code == page.status, page
        assert not any("login" in url for url, _ in response.redirect_chain), page
        assert f'<html lang="{language}"' in response.text, page
        if found := foreign_words(response.text, language, world):
            leaks[page.path] = found
    assert not leaks, str(leaks)


def test_every_route_is_accounted_for():
    values = defaultdict(lambda: "a-b", language="es")
    paths = [page.path.format_map(values) for page in PAGES if page.status == 200]
    with translation.override("es"):
        visited = [resolve(urlsplit(path).path) for path in paths]
    routes = {name for name in get_resolver().reverse_dict if isinstance(name, str)}
    assert routes - {match.url_name for match in visited if not match.namespace} == NOT_PAGES


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_leak_would_be_noticed(language):
    html = '<p title="Roll">Your turn <i lang="en"><i>checker</i> blot</i><code>seed</code></p>'
    html += NAMES[0]
    assert foreign_words(html, language, {}) == {"Roll", "Your", "turn"}
