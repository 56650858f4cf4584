"""Large forms are parsed one at a time, since each takes a thread a good part of a second."""

from django.http import HttpRequest, HttpResponseBase

from games import heavy

from .middleware import Handler


def parse_large_forms_by_turns(get_response: Handler) -> Handler:
    def parse(request: HttpRequest) -> HttpResponseBase:
        if request.method == "POST" and _may_be_large(request):
            with heavy.turn(request, is_long=True):
                # Django parses the body when it is first asked for a field.
                len(request.POST)
        return get_response(request)

    return parse


def _may_be_large(request: HttpRequest) -> bool:
    if "Transfer-Encoding" in request.headers:
        return True
    length = request.headers.get("Content-Length", "")
    return length.isdecimal() and int(length) > heavy.LARGE_FORM_BYTES
