from collections.abc import Iterator
from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.utils.http import urlsafe_base64_decode
from django.utils.translation import gettext_lazy as _

from . import kinds, subscriptions
from .models import Recipient

_AUTH_BYTES = 16
_POINT_BYTES = 65
_BAD_KEYS = _("This browser gave keys that cannot be used.")


class EndpointForm(forms.Form):
    endpoint = forms.CharField(max_length=2000)


class SubscriptionForm(EndpointForm):
    p256dh = forms.RegexField(r"^[A-Za-z0-9_-]+=*\Z", max_length=88)
    auth = forms.RegexField(r"^[A-Za-z0-9_-]+=*\Z", max_length=24)

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if not subscriptions.is_known_service(endpoint):
            raise forms.ValidationError(
                _("This site does not send to this browser's push service.")
            )
        return endpoint

    def clean_p256dh(self) -> str:
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(
                ec.SECP256R1(), self._decoded("p256dh", _POINT_BYTES)
            )
        except ValueError:
            raise forms.ValidationError(_BAD_KEYS) from None
        return str(self.cleaned_data["p256dh"])

    def clean_auth(self) -> str:
        self._decoded("auth", _AUTH_BYTES)
        return str(self.cleaned_data["auth"])

    def _decoded(self, name: str, size: int) -> bytes:
        try:
            key = urlsafe_base64_decode(self.cleaned_data[name])
        except ValueError:
            key = b""
        if len(key) != size:
            raise forms.ValidationError(_BAD_KEYS)
        return key


class KindsForm(forms.Form):
    """A box for each kind and each way of delivery."""

    def __init__(self, recipient: Recipient, data: Any = None) -> None:
        super().__init__(data)
        self._off = {"push": set(recipient.unpushed_kinds), "mail": set(recipient.unmailed_kinds)}
        if recipient.is_unsubscribed:
            self._off["mail"] = set(kinds.names())
        for way, off in self._off.items():
            for kind in kinds.every():
                self.fields[f"{way}-{kind.name}"] = forms.BooleanField(
                    required=False,
                    initial=kind.name not in off,
                    show_hidden_initial=True,
                    widget=forms.CheckboxInput({"aria-labelledby": f"kind-{kind.name} by-{way}"}),
                )

    def rows(self) -> Iterator[tuple[kinds.Kind, list[forms.BoundField]]]:
        for kind in kinds.every():
            yield kind, [self[f"{way}-{kind.name}"] for way in self._off]

    def choices(self) -> dict[str, object]:
        """Only what was changed on the page counts, as it may be older than an unsubscription."""
        off = {way: set(names) for way, names in self._off.items()}
        for field in self.changed_data:
            way, kind = field.split("-", 1)
            (off[way].discard if self.cleaned_data[field] else off[way].add)(kind)
        choices: dict[str, object] = {"unpushed_kinds": sorted(off["push"])}
        if off["mail"] != self._off["mail"]:
            is_all_off = off["mail"] >= set(kinds.names())
            choices["is_unsubscribed"] = is_all_off
            choices["unmailed_kinds"] = [] if is_all_off else sorted(off["mail"])
        return choices
