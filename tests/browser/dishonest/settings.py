from tavlino.settings import *  # noqa: F403
from tavlino.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.browser.dishonest"]
