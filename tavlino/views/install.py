"""What a phone needs to keep the site on its home screen."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language, override
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

_PAPER = "#f6f0e4"
_OFFLINE_ASSETS = (
    "css/tokens.css",
    "css/site.css",
    "css/components.css",
    "css/error.css",
    "img/logo.svg",
    "img/icons.svg",
)


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"img/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    description = {
        "id": reverse("home"),
        "name": "Tavlino",
        "lang": get_language(),
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "categories": ["games"],
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """It holds the offline page, so a new release or language is a new worker."""
    language = request.GET.get("lang", "")
    with override(language if language in dict(settings.LANGUAGES) else get_language()):
        page = render_to_string("pages/offline.html")
    offline = {"page": page, "assets": [static(name) for name in _OFFLINE_ASSETS]}
    scripts = ", ".join(json.dumps(static(f"js/{job}-worker.js")) for job in ("offline", "push"))
    source = (
        f"self.offline = {json.dumps(offline)};\n"
        f"self.icon = {json.dumps(static('img/icon-192.png'))};\n"
        f"importScripts({scripts});\n"
    )
    return HttpResponse(source, content_type="text/javascript; charset=utf-8")
