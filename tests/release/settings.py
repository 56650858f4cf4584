"""The site's settings with the calendar turned back, so that a release's data never expires."""

import os
from datetime import datetime

import time_machine

time_machine.travel(datetime.fromisoformat(os.environ["RELEASE_NOW"]).timestamp()).start()

from tavlino.settings import *  # noqa: E402, F403
