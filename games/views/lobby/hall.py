from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect


def lobby(request: HttpRequest) -> HttpResponse:
    return redirect("play-friend")
