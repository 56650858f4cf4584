"""What holds for every page, in a real browser: layout, accessibility, language and quiet."""

from pathlib import Path

import pytest

from tests.programs import ROOT, require
from tests.server import Site
from tests.site_wide.pages import pages_of
from tests.site_wide.vocabulary import TRANSLATED, foreign_words
from tests.site_wide.world import build_on, cookies

NARROW, PHONE, SIDEWAYS, DESKTOP = SCREENS = [(320, 568), (360, 640), (844, 390), (1440, 900)]
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
SETTLE = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
AXE = """async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.map((rule) => `${rule.id}: ${rule.nodes.slice(0, 3).map((n) => n.target)}`);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its own, so that no other test's players are on its pages."""
    with Site(tmp_path_factory.mktemp("every-page")) as running:
        yield running


@pytest.fixture(scope="module")
def world(site):
    return build_on(site)


def visit(tab, site, world, page, language):
    jar = cookies(world, page.visitor, language).items()
    # The last page may still be asking, as the coach does, and must not do so as someone else.
    tab.goto("about:blank")
    tab.context.clear_cookies()
    tab.context.add_cookies(
        [{"name": name, "value": value, "url": site.url} for name, value in jar]
    )
    assert tab.goto(page.path).status == page.status, page.path
    if page.drawn:
        tab.wait_for_selector(page.drawn, state="attached")


def resize(tab, width, height):
    tab.set_viewport_size({"width": width, "height": height})
    tab.evaluate(SETTLE)


def page_then_dialogs(tab, page):
    yield
    # The header's menu is the same on every page.
    flyouts = "[data-flyout]" if page.path == "/" else "main [data-flyout]"
    for opener in tab.locator(f":is([data-opens], {flyouts}):visible").all():
        opener.dispatch_event("click")
        yield
        tab.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("language", "scheme", "audited_on"),
    [("eu", "light", PHONE), ("es", "dark", DESKTOP), ("en", "light", None)],
)
def test_every_page(new_page, site, world, language, scheme, audited_on):
    require("npm")
    axe = (ROOT / "node_modules/axe-core/axe.min.js").read_text()
    tab = new_page(color_scheme=scheme, service_workers="block")
    found, faults = [], {}
    tab.on("console", lambda message: message.type == "error" and found.append(message.text))
    tab.on("request", lambda sent: sent.url.startswith(site.url) or found.append(sent.url))

    for page in pages_of(world, language):
        visit(tab, site, world, page, language)
        if page.drawn and language in TRANSLATED:
            found += foreign_words(tab.content(), language, world)
        for width, height in SCREENS:
            resize(tab, width, height)
            if is_audited := (width, height) == audited_on:
                tab.evaluate(axe)
            for _ in page_then_dialogs(tab, page):
                found += [f"{width}×{height}: {fault}" for fault in tab.evaluate(LAYOUT_FAULTS)]
                found += tab.evaluate(AXE) if is_audited else []
        # The browser logs an error page's own status.
        if unexpected := [fault for fault in found if f"status of {page.status}" not in fault]:
            faults[f"{page.path} as {page.visitor}"] = unexpected
        found.clear()
    assert not faults, "\n".join(f"{page}: {each}" for page, each in faults.items())
