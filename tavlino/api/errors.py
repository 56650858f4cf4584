"""One shape for every error, wherever it arises."""

from collections.abc import Callable
from http import HTTPStatus

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.translation import gettext as _
from ninja import Field, NinjaAPI, Schema
from ninja.errors import HttpError, ValidationError

from accounts.limits import RateLimitedError
from accounts.refusals import RefusalError
from games.selectors.engine import why_unanswered

_PREFIX = "/api/v1/"
_Handler = Callable[[HttpRequest], HttpResponseBase]


class Error(Schema):
    code: str = Field(description="For programs. It does not change between releases.")
    message: str = Field(description="For people, in the language of `Accept-Language`.")


def require_valid(form: BaseForm) -> None:
    """The API checks its input with the forms of the pages, so that the two cannot differ."""
    if not form.is_valid():
        field, errors = next(iter(form.errors.items()))
        raise invalid(str(errors[0]), "" if field == "__all__" else field)


def invalid(message: str, field: str = "") -> RefusalError:
    sentence = f"{field}: {message}" if field else message
    return RefusalError("invalid", sentence, HTTPStatus.BAD_REQUEST)


def no_engine() -> RefusalError:
    return RefusalError("no_engine", why_unanswered(), HTTPStatus.SERVICE_UNAVAILABLE)


def handle_for(api: NinjaAPI) -> None:
    @api.exception_handler(RefusalError)
    def refused(request: HttpRequest, refusal: RefusalError) -> HttpResponse:
        return _answer(refusal)

    @api.exception_handler(ValidationError)
    def misshapen(request: HttpRequest, error: ValidationError) -> HttpResponse:
        place = error.errors[0].get("loc", ["cursor"])
        field = next(each for each in reversed(place) if isinstance(each, str))
        return _answer(invalid(_("This is missing, or is not as the reference says."), field))

    @api.exception_handler(HttpError)
    def unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
        return _answer(_for_status(error.status_code))


def finish_answers(get_response: _Handler) -> _Handler:
    """Turns Django's own error pages into the same shape, and lets any site read the answers."""

    def finish(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if not request.path.startswith(_PREFIX):
            return response
        if response.status_code >= HTTPStatus.BAD_REQUEST and not isinstance(response, _Refusal):
            page, response = response, _answer(_for_status(response.status_code))
            if "Allow" in page:
                response["Allow"] = page["Allow"]
        # This is safe because no cookie opens anything here.
        response["Access-Control-Allow-Origin"] = "*"
        response["Access-Control-Expose-Headers"] = "Retry-After"
        response.setdefault("Cache-Control", "private, no-cache")
        return response

    return finish


class _Refusal(JsonResponse):
    pass


def _answer(refusal: RefusalError) -> HttpResponse:
    body = {"code": refusal.code, "message": str(refusal.sentence)}
    response = _Refusal(body, status=refusal.status)
    if isinstance(refusal, RateLimitedError):
        response["Retry-After"] = refusal.wait
    if refusal.status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    return response


def _for_status(status: int) -> RefusalError:
    if status == HTTPStatus.NOT_FOUND:
        return RefusalError("not_found", _("There is nothing at this address."), status)
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        sentence = _("The site cannot take that right now. Try again in a moment.")
        return RefusalError("unavailable", sentence, status)
    return RefusalError("malformed", _("The server did not understand that message."), status)
