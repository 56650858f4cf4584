"""A stand-in push service on this machine. It checks the site's signature, and decrypts."""

import json
import os
import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import SimpleQueue
from typing import NamedTuple

import http_ece
import trustme
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode as decode
from django.utils.http import urlsafe_base64_encode as encode


class Push(NamedTuple):
    message: dict
    headers: dict
    claims: dict
    signer: str


class Device:
    """A browser's subscription. `answers` are the statuses that its next pushes get."""

    def __init__(self, endpoint):
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.fields = {"endpoint": endpoint, "p256dh": encode(point), "auth": encode(self._secret)}
        self.answers, self.requests, self.pushes = [], 0, SimpleQueue()

    def take(self, headers, body):
        self.requests += 1
        status = self.answers.pop(0) if self.answers else 201
        if status == 201:
            text = http_ece.decrypt(body, private_key=self._key, auth_secret=self._secret)
            self.pushes.put(Push(json.loads(text), headers, *_verified(headers["authorization"])))
        return status

    def texts(self):
        """Those that have arrived since the last call."""
        return [self.pushes.get().message["text"] for _ in range(self.pushes.qsize())]


class Service(ThreadingHTTPServer):
    def __init__(self, authority):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host, self.devices, self.strays = f"127.0.0.1:{self.server_port}", {}, []
        self.environment = {
            "TAVLINO_PUSH_SERVICES": self.host,
            "REQUESTS_CA_BUNDLE": str(authority),
            "no_proxy": "127.0.0.1",
        }

    def new_device(self):
        path = f"/send/{len(self.devices)}"
        self.devices[path] = Device(f"https://{self.host}{path}")
        return self.devices[path]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        if not (device := self.server.devices.get(self.path)):
            self.server.strays.append(self.path)
        self.send_response(device.take(headers, body) if device else 404)
        self.send_header("Location", f"https://{self.server.host}/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    do_GET = do_POST  # noqa: N815

    def log_message(self, *details):
        pass


@contextmanager
def push_service(folder):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(folder / "push-authority.pem")
    with Service(folder / "push-authority.pem") as service:
        service.socket = context.wrap_socket(service.socket, server_side=True)
        threading.Thread(target=service.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield service
        finally:
            service.shutdown()


def _verified(authorization):
    """The claims of an RFC 8292 header, and the key that signed them."""
    parts = dict(part.split("=", 1) for part in authorization.removeprefix("vapid ").split(","))
    signed, signature = parts["t"].rsplit(".", 1)
    numbers = (int.from_bytes(half) for half in (decode(signature)[:32], decode(signature)[32:]))
    key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decode(parts["k"]))
    key.verify(utils.encode_dss_signature(*numbers), signed.encode(), ec.ECDSA(hashes.SHA256()))
    return json.loads(decode(signed.split(".")[1])), parts["k"]
