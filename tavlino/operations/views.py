"""The two addresses that machines poll."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST

from . import health, metrics


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    checks = health.check()
    is_well = all(checks.values())
    report = {"status": "ok" if is_well else "failing", "checks": checks}
    return JsonResponse(report, status=200 if is_well else 503)


@require_safe
@never_cache
def prometheus(request: HttpRequest) -> HttpResponse:
    given = request.headers.get("Authorization", "")
    if not (
        settings.METRICS_TOKEN and constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}")
    ):
        return HttpResponseNotFound()
    return HttpResponse(metrics.render(), content_type=CONTENT_TYPE_LATEST)
