"""Reaching players who are away."""

import re

from .environment import number, parsed, refuse, words

_HOST = r"(?:[a-z0-9.-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?"


def _site_url(text: str) -> str:
    url = text.lower().removesuffix("/")
    if url and not re.fullmatch(rf"https?://{_HOST}", url):
        raise ValueError
    return url


SITE_URL = parsed(
    "TAVLINO_SITE_URL", "", _site_url, "an address with no path, such as https://play.example.org"
)
NOTICE_MAIL_DELAY = number("TAVLINO_MAIL_DELAY", 60, least=0)

# Those of Chrome, Firefox, Safari and Edge. A leading dot allows subdomains.
PUSH_SERVICES = words(
    "TAVLINO_PUSH_SERVICES",
    "fcm.googleapis.com,jmt17.google.com,updates.push.services.mozilla.com,"
    ".push.apple.com,.notify.windows.com",
)
if not all(re.fullmatch(_HOST, host) for host in PUSH_SERVICES):
    refuse("TAVLINO_PUSH_SERVICES", "must list host names in lower case, with no scheme")
