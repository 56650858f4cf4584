from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from .limits import RateLimitedError


class RateLimitMiddleware(MiddlewareMixin):
    """A view that goes over a limit answers with the page that says so."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, RateLimitedError):
            return render(request, "429.html", status=HTTPStatus.TOO_MANY_REQUESTS)
        return None
