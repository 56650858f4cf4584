"""The key by which push services know this site (VAPID, RFC 8292)."""

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid

from ..models import PushKey


def signer() -> Vapid:
    """It is made on first use. Processes that try together agree on one."""
    stored = PushKey.objects.first()
    if stored is None:
        stored, _ = PushKey.objects.get_or_create(pk=1, defaults={"private_pem": _new_pem()})
    vapid = Vapid.from_pem(stored.private_pem.encode())
    # Its check of the contact address would refuse a host name that has no dot.
    vapid.conf["no-strict"] = True
    return vapid


def public_key() -> str:
    """In the form that a browser's `pushManager.subscribe` takes."""
    point = signer().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def _new_pem() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())
