"""No English in what scripts write on a Spanish or Basque page."""

import pytest

from tests.server import Site
from tests.site_wide.pages import pages_of
from tests.site_wide.vocabulary import TRANSLATED, foreign_words
from tests.site_wide.world import build_on, cookies


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its own, so that no other test's players are on its pages."""
    with Site(tmp_path_factory.mktemp("languages")) as running:
        yield running


@pytest.fixture(scope="module")
def world(site):
    return build_on(site)


@pytest.mark.parametrize("language", TRANSLATED)
def test_scripts_write_in_the_readers_language(new_page, site, world, language):
    tab = new_page()
    leaks = {}
    for page in pages_of(world, language):
        if page.drawn:
            jar = cookies(world, page.visitor, language).items()
            tab.context.clear_cookies()
            tab.context.add_cookies([{"name": k, "value": v, "url": site.url} for k, v in jar])
            tab.goto(page.path)
            tab.wait_for_selector(page.drawn, state="attached")
            if found := foreign_words(tab.content(), language, world):
                leaks[page.path] = found
    assert not leaks, str(leaks)
