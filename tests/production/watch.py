"""Looking at a running site from outside."""

import json
import time
import urllib.error
import urllib.request

from prometheus_client.parser import text_string_to_metric_families

PATIENCE = 120


class _Stay(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *details):
        return None


def fetch(url, headers=None, data=None, tls=None):
    """The response, whatever its status, with its body as `.text`."""
    handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=tls), _Stay
    request = urllib.request.Request(url, data, headers or {})
    try:
        response = urllib.request.build_opener(*handlers).open(request, timeout=PATIENCE)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        response.text = response.read().decode()
    return response


def failing(url):
    """The parts that /healthz complains of."""
    response = fetch(f"{url}/healthz")
    parts = {part for part, works in json.loads(response.text)["checks"].items() if not works}
    assert response.status == (503 if parts else 200)
    return parts


def metric(stack, name, **labels):
    """From the first server."""
    token = stack.environment["TAVLINO_METRICS_TOKEN"]
    text = fetch(f"{stack.urls[0]}/metrics", {"Authorization": f"Bearer {token}"}).text
    samples = (each for family in text_string_to_metric_families(text) for each in family.samples)
    return sum(each.value for each in samples if (each.name, each.labels) == (name, labels))


def eventually(holds):
    give_up = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < give_up
        time.sleep(0.1)
