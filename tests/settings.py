"""The site's settings, with a scratch data folder and static files served unhashed."""

import atexit
import os
import shutil
import tempfile

os.environ["TAVLINO_DATA"] = _scratch = tempfile.mkdtemp(prefix="tavlino-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
# The first process of a run lends its folder to the others, for what is costly to make.
os.environ.setdefault("TAVLINO_TESTS_SHARED", _scratch)

from tavlino.settings import *  # noqa: E402, F403
from tavlino.settings import DATABASES, STATIC_ROOT, STORAGES  # noqa: E402

STATIC_ROOT.mkdir(exist_ok=True)
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, as in the product, so that threads share it.
    DATABASES["default"]["TEST"] = {"NAME": f"{_scratch}/test.sqlite3"}
