"""Letting a browser keep a large page, and ask only whether it has changed."""

import hashlib
import re

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control

from accounts import repeats

_FORM_KEYS = re.compile(rf'name="(?:csrfmiddlewaretoken|{repeats.FIELD})" value="[^"]*"'.encode())


def revalidated(request: HttpRequest, page: HttpResponse) -> HttpResponse:
    """Django's own ETag would never match, because a form has new random keys at each request."""
    digest = hashlib.sha256(_FORM_KEYS.sub(b"", page.content))
    # The keys of the browser's copy work for as long as this secret stays the same.
    digest.update(request.META.get("CSRF_COOKIE", "").encode())
    page["ETag"] = f'W/"{digest.hexdigest()[:32]}"'
    patch_cache_control(page, private=True, no_cache=True)
    return page
