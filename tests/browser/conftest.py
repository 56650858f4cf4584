import pytest
from playwright.sync_api import expect, sync_playwright

from tests.programs import find, require

PATIENCE_MS = 30_000
UNWANTED_FEATURES = [
    # Chromium would load pages of its own for each new window, which doubles a test's cost.
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton"),
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    # With the flags below, these let a page use the last one's process and its compiled scripts.
    *("SpareRendererForSitePerProcess", "RenderDocument", "ProactivelySwapBrowsingInstance"),
    # This list replaces Playwright's, so it repeats what matters of that one.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "MediaRouter"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "AimEnabled"),
]
QUIET_FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--process-per-site",
    "--disable-site-isolation-trials",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # A name for this machine that is not a secure context, like a club's network.
    "--host-resolver-rules=MAP club.test 127.0.0.1",
    "--no-proxy-server",
]

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def chromium():
    """The shell is the same engine with no windows around it, and costs less to run."""
    return find("chromium-headless-shell") or require("chromium")


# Not for the session: Django refuses queries on a thread where Playwright's loop is running.
@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser, site):
    """Opens a page for a new visitor. Options go to its context; a script error fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        defaults = {"base_url": site.url, "locale": "en", "reduced_motion": "reduce"}
        context = browser.new_context(**(defaults | options))
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error.stack or event.error))
        context.on("console", note_policy_violation)
        contexts.append(context)
        return context.new_page()

    def note_policy_violation(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
