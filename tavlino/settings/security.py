"""The secret key, hosts and browser policies."""

import os

from csp.constants import NONE, SELF

from .environment import DATA_DIR, words
from .secret import stored_secret

SECRET_KEY = os.environ.get("SECRET_KEY") or stored_secret(DATA_DIR)

# A club reaches the embedded site by whatever address its network gives the machine.
ALLOWED_HOSTS = words("ALLOWED_HOSTS") or ["*"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
