"""Only those of django-allauth's pages that the site uses, under the names that it expects."""

from allauth.account import views as allauth
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from .access import account_required
from .views import entrance, preferences

_password = [
    path("change/", account_required(allauth.password_change), name="account_change_password"),
    path("set/", account_required(allauth.password_set), name="account_set_password"),
    path("reset/", entrance.ResetPassword.as_view(), name="account_reset_password"),
    path("reset/done/", allauth.password_reset_done, name="account_reset_password_done"),
    path(
        "reset/key/done/",
        RedirectView.as_view(pattern_name="home"),
        name="account_reset_password_from_key_done",
    ),
    re_path(
        r"^reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        entrance.NewPassword.as_view(),
        name="account_reset_password_from_key",
    ),
]

_account = [
    path("", RedirectView.as_view(pattern_name="preferences")),
    path("preferences/", preferences.edit, name="preferences"),
    path("signup/", entrance.Signup.as_view(), name="account_signup"),
    path("login/", entrance.Login.as_view(), name="account_login"),
    path("logout/", account_required(allauth.logout), name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("email/", account_required(allauth.email), name="account_email"),
    path("confirm-email/<key>/", entrance.ConfirmEmail.as_view(), name="account_confirm_email"),
    path("password/", include(_password)),
]

urlpatterns = [
    path("accounts/", include(_account)),
    path("i18n/setlang/", preferences.set_language, name="set_language"),
]
