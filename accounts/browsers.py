"""Knowing a browser again when its session cookie is missing or has just changed.

Becoming a guest and signing in both start a new session, and on a slow link the answer that carries
its cookie may never arrive. This cookie comes with the first form, and nothing changes it.
"""

import hashlib
import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse

COOKIE = "browser"


def key(request: HttpRequest) -> str | None:
    """What is stored in the cookie's place. A client that keeps no such cookie has none."""
    value = request.COOKIES.get(COOKIE)
    return hashlib.sha256(value.encode()).hexdigest() if value else None


def mark(request: HttpRequest, response: HttpResponse) -> None:
    # Django sets the CSRF cookie on every page that can post.
    if key(request) is None and settings.CSRF_COOKIE_NAME in response.cookies:
        response.set_cookie(
            COOKIE,
            secrets.token_urlsafe(),
            max_age=settings.SESSION_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
