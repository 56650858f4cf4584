"""Debian's Firefox ESR, through Marionette: Playwright needs a build of its own."""

import json
import os
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import urljoin

from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

from tests.browser.conftest import PATIENCE_MS
from tests.programs import require

QUIET_PREFERENCES = {
    # The site is at a loopback address, so no name needs looking up.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.enabled": False,
}
PREFERENCES = QUIET_PREFERENCES | {
    "marionette.port": 0,
    "ui.prefersReducedMotion": 1,
    "devtools.console.stdout.content": True,
}


@contextmanager
def open_firefox(profile, base_url):
    """A tab in a new Firefox. A script error on the site fails the test."""
    command = [require("firefox-esr"), "--headless", "--marionette", "--profile", profile]
    (profile / "user.js").write_text(
        "".join(f'user_pref("{name}", {json.dumps(to)});\n' for name, to in PREFERENCES.items())
    )
    # Without that variable, a release build ignores the preference for its settings server.
    environment = os.environ | {"HOME": str(profile), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    log, port = profile / "firefox.log", profile / "MarionetteActivePort"
    with log.open("w") as output:
        process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
    try:
        driver = Marionette(port=int(wait_for(lambda: port.exists() and port.read_text())))
        driver.start_session()
        driver.timeout.implicit = PATIENCE_MS / 1000
        yield Tab(driver, base_url)
        driver.delete_session()
    finally:
        process.terminate()
        process.wait()
    lines = log.read_text().splitlines()
    assert [line for line in lines if line.startswith(f"JavaScript error: {base_url}")] == []


def wait_for(condition):
    return Wait(None, timeout=PATIENCE_MS / 1000).until(lambda _: condition())


class Tab:
    """As much of Playwright's page as `board_driver` needs to start and play a match."""

    def __init__(self, driver, base_url):
        self.driver, self.base_url = driver, base_url
        self.mouse = SimpleNamespace(click=self._click_at)

    @property
    def url(self):
        return self.driver.get_url()

    def goto(self, path):
        self.driver.navigate(urljoin(self.base_url, path))

    def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self.driver.execute_script(script, [argument], sandbox=None)

    def locator(self, selector):
        def find():
            return self.driver.find_element(By.CSS_SELECTOR, selector)

        return SimpleNamespace(click=lambda: find().click(), inner_text=lambda: find().text)

    def _click_at(self, x, y):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(round(x), round(y)).click().perform()
