"""The outermost layers of a request."""

import logging
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils.encoding import escape_uri_path
from prometheus_client import Histogram

from tavlino.urls import operations

logger = logging.getLogger("tavlino.requests")

Handler = Callable[[HttpRequest], HttpResponseBase]

PAGE_SECONDS = Histogram("tavlino_request_seconds", "Time to answer an HTTP request", ["status"])
# Whoever knows one of these parts of an address can reset a password or take a seat.
_SECRET_PARTS = ("key", "code")


def answer_probes(get_response: Handler) -> Handler:
    """Monitors ask each server by its own address, over plain HTTP, and have no session."""
    views = {f"/{route.pattern}": route.callback for route in operations.urlpatterns}
    return lambda request: views.get(request.path, get_response)(request)


def record_requests(get_response: Handler) -> Handler:
    def record(request: HttpRequest) -> HttpResponseBase:
        start = time.perf_counter()
        response = get_response(request)
        seconds = time.perf_counter() - start
        PAGE_SECONDS.labels(f"{response.status_code // 100}xx").observe(seconds)
        client, path = request.META.get("REMOTE_ADDR"), _without_secrets(request)
        logger.info(
            "%s %s %s %d %.0f ms",
            client,
            request.method,
            path,
            response.status_code,
            seconds * 1000,
        )
        return response

    return record


def _without_secrets(request: HttpRequest) -> str:
    path = request.path
    parts = request.resolver_match.kwargs if request.resolver_match else {}
    for name in _SECRET_PARTS:
        if secret := parts.get(name):
            path = path.replace(secret, "*")
    return escape_uri_path(path)
