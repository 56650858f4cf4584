"""The secret key, hosts, HTTPS and browser policies."""

import os
import re
from ipaddress import ip_network

from csp.constants import NONE, SELF

from .environment import DATA_DIR, EMBEDDED, flag, number, parsed, refuse, words
from .secret import stored_secret

SECRET_KEY = os.environ.get("SECRET_KEY") or (stored_secret(DATA_DIR) if EMBEDDED else "")
if not EMBEDDED and len(SECRET_KEY) < 50:
    refuse("SECRET_KEY", "must be 50 random characters or more, the same for every process")
# Guests live in their sessions, so a new key must not sign everyone out.
SECRET_KEY_FALLBACKS = words("SECRET_KEY_FALLBACKS")

# A club reaches the embedded site by whatever address its network gives the machine.
ALLOWED_HOSTS = words("ALLOWED_HOSTS", "*" if EMBEDDED else "")
_HOST = re.compile(r"\*|[\w.-]+|\[[\da-fA-F:.]+\]", re.ASCII)
if not ALLOWED_HOSTS or not all(map(_HOST.fullmatch, ALLOWED_HOSTS)):
    refuse("ALLOWED_HOSTS", "must list the site's host names, with no scheme or port")

TRUSTED_PROXIES = parsed(
    "TAVLINO_PROXIES",
    "127.0.0.1,::1",
    lambda text: [ip_network(network.strip()) for network in text.split(",")],
    "addresses or networks with commas between, such as 10.0.0.0/24,::1",
)

HTTPS = flag("TAVLINO_HTTPS", default=not EMBEDDED)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
SECURE_HSTS_SECONDS = number("TAVLINO_HSTS_SECONDS", 365 * 24 * 3600, least=0) if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS

METRICS_TOKEN = os.environ.get("TAVLINO_METRICS_TOKEN", "")

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
