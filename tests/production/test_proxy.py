"""HTTPS, origins and client addresses behind a proxy."""

import ssl
import subprocess
from http.cookies import SimpleCookie
from ipaddress import ip_network

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from deploy.local.processes import free_port
from deploy.local.proxy import Nginx
from deploy.local.stack import Stack
from tavlino.operations import proxies
from tests.production.watch import PATIENCE, eventually, failing, fetch
from tests.programs import require


@pytest.mark.parametrize(
    ("peer", "forwarded", "client", "scheme"),
    [
        ("10.0.0.1", "203.0.113.7", "203.0.113.7", "https"),
        ("10.0.0.1", "198.51.100.1, 203.0.113.7", "203.0.113.7", "https"),
        ("10.0.0.1", "198.51.100.1, 203.0.113.7, 10.0.0.2", "203.0.113.7", "https"),
        ("::ffff:10.0.0.1", "2001:DB8::1", "2001:db8::1", "https"),
        ("10.0.0.1", "203.0.113.7, unknown", "10.0.0.1", "https"),
        ("203.0.113.7", "198.51.100.1", "203.0.113.7", "http"),
    ],
)
def test_only_trusted_proxies_are_believed(settings, peer, forwarded, client, scheme):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/24")]
    headers = [(b"x-forwarded-for", forwarded.encode()), (b"x-forwarded-proto", b"https")]
    scope = {"type": "http", "scheme": "http", "client": [peer, 1], "headers": headers}
    resolved = proxies.resolve(scope)
    assert (resolved["client"][0], resolved["scheme"], resolved["headers"]) == (client, scheme, [])


@pytest.fixture(scope="module")
def stack(folder, postgresql, static_root):
    """PostgreSQL with the embedded workers, which is a way to run too."""
    settings = {"TAVLINO_HTTPS": "on", "TAVLINO_LOG_LEVEL": "INFO", **static_root}
    with Stack(folder, 1, DATABASE_URL=postgresql.create_database(), **settings) as running:
        yield running


@pytest.fixture(scope="module")
def nginx(folder, stack):
    require("nginx")
    require("openssl")
    with Nginx(folder, free_port(), stack.ports, https=True) as proxy:
        proxy.tls = ssl.create_default_context(cafile=proxy.certificate)
        yield proxy


def cookie(response, name):
    return SimpleCookie("; ".join(response.headers.get_all("Set-Cookie")))[name]


def test_pages_come_over_http_2(nginx):
    asking = ["--silent", "--noproxy", "*", "--cacert", nginx.certificate, "--head", nginx.url]
    assert subprocess.check_output([require("curl"), *asking], text=True).startswith("HTTP/2 200")


def test_a_guest_plays_over_https(nginx):
    home = fetch(nginx.url, tls=nginx.tls)
    assert "max-age=31536000" in home.headers["Strict-Transport-Security"]
    token = cookie(home, "csrftoken").value
    headers = {"Origin": nginx.url, "Cookie": f"csrftoken={token}", "X-CSRFToken": token}
    seated = fetch(f"{nginx.url}/play/ai/", headers, b"level=1&length=1", nginx.tls)
    session = cookie(seated, "sessionid")
    assert session["secure"]

    def open_from(origin):
        address = f"{nginx.url.replace('https', 'wss')}/ws{seated.headers['Location']}"
        headers = {"Origin": origin, "Cookie": f"sessionid={session.value}"}
        return connect(address, ssl=nginx.tls, additional_headers=headers, proxy=None)

    with open_from(nginx.url) as socket:
        assert '"you":0' in socket.recv(PATIENCE)
    for stranger in (nginx.url.replace("https", "http"), "https://example.org"):
        with pytest.raises(InvalidStatus):
            open_from(stranger)


def test_plain_http_is_redirected_but_probes_are_answered(stack):
    assert fetch(stack.urls[0]).headers["Location"].startswith("https://")
    assert fetch(stack.urls[0], {"Host": "example.org"}).status == 400
    eventually(lambda: not failing(stack.urls[0]))
    assert fetch(f"{stack.urls[0]}/healthz", {"Host": "10.0.0.5:8000"}).status == 200


def test_the_proxy_hides_the_metrics_even_from_the_token(stack, nginx):
    headers = {"Authorization": f"Bearer {stack.environment['TAVLINO_METRICS_TOKEN']}"}
    assert fetch(f"{stack.urls[0]}/metrics", headers).status == 200
    assert fetch(f"{nginx.url}/metrics", headers, tls=nginx.tls).status == 404


def test_the_log_has_the_real_address_and_no_secret(stack, nginx):
    fetch(f"{nginx.url}/i/secret/", {"X-Forwarded-For": "203.0.113.7"}, tls=nginx.tls)
    log = stack.servers[0].log.read_text()
    assert " 127.0.0.1 GET /i/*/ 404 " in log
    assert "203.0.113.7" not in log
