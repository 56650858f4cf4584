"""django-allauth's views, taught that a guest is not yet an account."""

from typing import Any, cast

from allauth.account import mixins
from allauth.account import views as allauth
from django.core.exceptions import ValidationError
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from .. import suspension
from ..access import has_account


class _ForNewcomers(mixins.RedirectAuthenticatedUserMixin):  # type: ignore[misc]
    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if has_account(request.user):
            return redirect(self.get_authenticated_redirect_url())
        response: HttpResponse = super().get(request, *args, **kwargs)
        return response


class _KeepsGuest(mixins.LogoutFunctionalityMixin):  # type: ignore[misc]
    """A link from a mail signs out whoever else is signed in, which would lose a guest for good."""

    def logout(self) -> None:
        if has_account(self.request.user):
            super().logout()


class Login(_ForNewcomers, allauth.LoginView):  # type: ignore[misc]
    pass


class Signup(_ForNewcomers, allauth.SignupView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        suspension.refuse_if_suspended(request)
        return cast(HttpResponse, super().dispatch(request, *args, **kwargs))

    def form_valid(self, form: Form) -> HttpResponse:
        try:
            return cast(HttpResponse, super().form_valid(form))
        except ValidationError as error:
            form.add_error(None, error)
            return cast(HttpResponse, self.form_invalid(form))


class ResetPassword(allauth.PasswordResetView):  # type: ignore[misc]
    def form_valid(self, form: Form) -> HttpResponse:
        response: HttpResponse = super().form_valid(form)
        # The next page would say that a link is on its way.
        return self.form_invalid(form) if hasattr(self.request, "mail_failed") else response


class ConfirmEmail(_KeepsGuest, allauth.ConfirmEmailView):  # type: ignore[misc]
    pass


class NewPassword(_KeepsGuest, allauth.PasswordResetFromKeyView):  # type: ignore[misc]
    pass
