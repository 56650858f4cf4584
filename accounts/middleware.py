from http import HTTPStatus
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import get_language_from_path

from . import guests, language, preferences
from .limits import RateLimitedError
from .suspension import SuspendedError


class RateLimitMiddleware(MiddlewareMixin):
    """A view that goes over a limit answers with the page that says so."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, RateLimitedError):
            page = render(request, "429.html", status=HTTPStatus.TOO_MANY_REQUESTS)
            page["Retry-After"] = error.wait
            return page
        return None


class VisitorMiddleware(MiddlewareMixin):
    """Completes what the session says: a guest whose cookie was lost, a language, a suspension."""

    def process_request(self, request: HttpRequest) -> None:
        guests.recover_guest(request)
        if get_language_from_path(request.path_info):
            return
        # The cookie is this browser's last word, and another device may have spoken since.
        if (code := preferences.chosen(request).get("language")) in dict(settings.LANGUAGES):
            translation.activate(str(code))
            request.LANGUAGE_CODE = str(code)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return redirect("account_inactive") if isinstance(error, SuspendedError) else None


class FollowLanguageMiddleware(MiddlewareMixin):
    """Whoever arrives at `/eu/…` and has chosen no language goes on through the site in Basque."""

    def process_request(self, request: HttpRequest) -> None:
        if code := _language_left_behind(request):
            request.COOKIES[settings.LANGUAGE_COOKIE_NAME] = request.META["tavlino.language"] = code

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        code = request.META.get("tavlino.language")
        if code and settings.LANGUAGE_COOKIE_NAME not in response.cookies:
            language.remember(response, code)
        return response


def _language_left_behind(request: HttpRequest) -> str | None:
    if settings.LANGUAGE_COOKIE_NAME in request.COOKIES:
        return None
    if "text/html" not in request.headers.get("Accept", ""):
        return None
    try:
        previous = urlsplit(request.headers.get("Referer", ""))
    except ValueError:
        return None
    is_ours = previous.netloc == request.headers.get("Host")
    return get_language_from_path(previous.path) if is_ours else None
