"""django-allauth's forms in the site's words."""

from typing import TYPE_CHECKING, Any

from allauth.account import forms as allauth
from django import forms
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from . import addresses
from .models import NAME_TAKEN, Player

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_PASSWORD_HELP = _("At least 8 characters, and hard to guess.")
_NEW_PASSWORD = {"password1": (_("New password"), _PASSWORD_HELP)}
_REPEATED = {"password2": (_("New password, again"), "")}


class Reworded(forms.Form):
    wording: dict[str, tuple["StrOrPromise", "StrOrPromise"]]
    """Each field's label and help."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.label, field.help_text = self.wording[name]
            field.widget.attrs.pop("placeholder", None)


class LoginForm(Reworded, allauth.LoginForm):  # type: ignore[misc]
    wording = {"login": (_("Name or e-mail"), ""), "password": (_("Password"), "")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].widget.attrs.update(autocomplete="username", autocapitalize="none")

    def clean_login(self) -> str:
        # One spelling for each name, so that one count of attempts covers them all.
        login: str = super().clean_login()
        player = Player.objects.named(login).first()
        return player.username if player else login


class SignupForm(Reworded, allauth.SignupForm):  # type: ignore[misc]
    wording = {
        "username": (_("Player name"), _("Everyone sees it. Accents and ñ are welcome.")),
        "email": (_("E-mail (optional)"), _("Private. Without it, a lost password is lost.")),
        "password1": (_("Password"), _PASSWORD_HELP),
    }

    def save(self, request: HttpRequest) -> Player:
        try:
            with transaction.atomic():
                player: Player = super().save(request)
        except IntegrityError as error:
            # Someone took the name after it was checked.
            raise forms.ValidationError({"username": NAME_TAKEN}) from error
        return player


class EmailForm(Reworded, allauth.AddEmailForm):  # type: ignore[misc]
    wording = {"email": (_("New e-mail"), "")}


class ResetPasswordForm(Reworded, allauth.ResetPasswordForm):  # type: ignore[misc]
    wording = {"email": (_("E-mail"), "")}

    def clean_email(self) -> str:
        address: str = super().clean_email()
        owner = addresses.owner(address)
        self.users = [owner] if owner and owner.is_active else []
        return address


class ChangePasswordForm(Reworded, allauth.ChangePasswordForm):  # type: ignore[misc]
    wording = {"oldpassword": (_("Current password"), ""), **_NEW_PASSWORD, **_REPEATED}


class SetPasswordForm(Reworded, allauth.SetPasswordForm):  # type: ignore[misc]
    wording = {**_NEW_PASSWORD, **_REPEATED}


class NewPasswordForm(Reworded, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    wording = {**_NEW_PASSWORD, **_REPEATED}


class ConfirmPasswordForm(Reworded, allauth.ReauthenticateForm):  # type: ignore[misc]
    wording = {"password": (_("Password"), "")}
