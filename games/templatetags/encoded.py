"""Putting JSON that is already encoded into a page, without decoding it first."""

from collections.abc import Iterable
from typing import Any

import msgspec
from django import template
from django.utils.functional import SimpleLazyObject
from django.utils.html import format_html
from django.utils.safestring import mark_safe

register = template.Library()


class Encoded(SimpleLazyObject):  # type: ignore[type-arg]
    """A value as JSON. It is decoded only if something looks inside it."""

    def __init__(self, json: bytes) -> None:
        super().__init__(lambda: msgspec.json.decode(json))
        self.__dict__["fragment"] = msgspec.Raw(json)


def encode_list(items: Iterable[Any]) -> bytes:
    """One item at a time, so that a long list is never in memory as objects."""
    encoded = bytearray(b"[")
    for item in items:
        encoded += msgspec.json.encode(item) + b","
    return bytes(encoded.removesuffix(b",") + b"]")


@register.filter
def encoded_script(value: Any, element_id: str) -> str:
    """Django's `json_script`, for a value that may have `Encoded` parts."""
    json = msgspec.json.encode(value, enc_hook=lambda part: part.fragment)
    for mark in b"<>&":
        json = json.replace(bytes([mark]), b"\\u%04X" % mark)
    script = '<script id="{}" type="application/json">{}</script>'
    return format_html(script, element_id, mark_safe(json.decode()))
