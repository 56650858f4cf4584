"""Fitting django-allauth to the site."""

import logging
from typing import TYPE_CHECKING, Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from . import addresses, language, names, preferences
from .limits import Limit, RateLimitedError
from .models import NAME_TAKEN, Player

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

logger = logging.getLogger(__name__)

_CONFIRMATIONS = Limit("confirmations", count=10, seconds=3600)

# Kept for `createsuperuser`.
_OPERATORS_NAMES = {"admin", "administrator", "administrador", "administratzailea"}
_NO_MATCH = _("That name or e-mail and that password do not match.")
_WRONG_PASSWORD = _("That is not your password.")


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "duplicate_email": _("That is already your address."),
        "email_password_mismatch": _NO_MATCH,
        "username_password_mismatch": _NO_MATCH,
        "email_taken": _("An account already uses that address."),
        "enter_current_password": _WRONG_PASSWORD,
        "incorrect_password": _WRONG_PASSWORD,
        "too_many_login_attempts": _("Too many wrong passwords. Wait ten minutes and try again."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        names.validate(username)
        if names.key(username) in _OPERATORS_NAMES or Player.objects.named(username).exists():
            raise ValidationError(NAME_TAKEN, "username_taken")
        return names.tidy(username)

    def validate_unique_email(self, email: str) -> str:
        if addresses.owner(email):
            raise self.validation_error("email_taken")
        return email

    def authenticate(self, request: HttpRequest, **credentials: str) -> Player | None:
        login, password = (
            credentials.get("username") or credentials["email"],
            credentials["password"],
        )
        if "@" not in login:
            player: Player | None = super().authenticate(request, username=login, password=password)
            return player
        # Several accounts may have given one address, and the password tells which is meant.
        self.pre_authenticate(request, username=login)
        # Checking nobody's password takes as long as checking somebody's.
        for holder in addresses.holders(login) or [Player()]:
            if holder.check_password(password):
                self._rollback_login_failed_rl_usage()
                return holder
        return None

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: str) -> str:
        # The parent's key includes the Host header, which the client chooses.
        return names.key(credentials.get("username") or credentials["email"])

    def login(self, request: HttpRequest, user: Player) -> None:
        preferences.adopt(user, preferences.chosen(request))
        super().login(request, user)

    def post_login(self, request: HttpRequest, user: Player, **details: Any) -> HttpResponse:
        code = language.preferred_by(user)
        with translation.override(code):
            response: HttpResponse = super().post_login(request, user, **details)
        language.remember(response, code)
        return response

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("preferences")

    def send_confirmation_mail(self, request: HttpRequest, confirmation: Any, signup: bool) -> None:
        try:
            _CONFIRMATIONS.spend(confirmation.email_address.email)
        except RateLimitedError:
            self._say_unsent(
                _("That address has been sent many links. Use one of them, or wait an hour.")
            )
        else:
            super().send_confirmation_mail(request, confirmation, signup)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError:
            # A mail server that is down must not undo a sign-up.
            logger.exception("The mail server did not take a message")
            self._say_unsent(_("The e-mail could not be sent. Try again later."))

    def _say_unsent(self, sentence: "StrOrPromise") -> None:
        messages.warning(self.request, sentence)
        self.request.mail_failed = True

    def add_message(
        self, request: HttpRequest, level: int, template: str = "", *args: Any, **kwargs: Any
    ) -> None:
        if not (template.endswith("_sent.txt") and hasattr(request, "mail_failed")):
            super().add_message(request, level, template, *args, **kwargs)
