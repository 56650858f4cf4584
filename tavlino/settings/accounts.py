"""Players, signing in and mail."""

import os

from .environment import number, refuse, words

ACCOUNT_APPS = ["allauth", "allauth.account"]
ACCOUNT_MIDDLEWARE = [
    "allauth.account.middleware.AccountMiddleware",
    "accounts.middleware.RateLimitMiddleware",
    "accounts.middleware.VisitorMiddleware",
]

AUTH_USER_MODEL = "accounts.Player"
# A guest exists only in their session, so it must outlast a long absence.
SESSION_COOKIE_AGE = 365 * 24 * 3600
# No player may take one of these as a name, in any language.
AI_LEVEL_NAMES = "games.wording.LEVEL_NAMES"

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"

ACCOUNT_ADAPTER = "tavlino.adapter.SiteAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.LoginForm",
    "signup": "accounts.forms.SignupForm",
    "add_email": "accounts.forms.EmailForm",
    "change_password": "accounts.forms.ChangePasswordForm",
    "set_password": "accounts.forms.SetPasswordForm",
    "reset_password": "accounts.forms.ResetPasswordForm",
    "reset_password_from_key": "accounts.forms.NewPasswordForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_SESSION_REMEMBER = True
# A guest counts as signed in, and must still reach the forms.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_CHANGE_EMAIL = True
# Lets several accounts give one address. The adapter refuses one that an account has confirmed.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Tavlino] "
# Those by address leave room for a club of 200 on one network; "key" is one name or e-mail.
ACCOUNT_RATE_LIMITS = {
    "signup": "1000/h/ip",
    "login": "1000/10m/ip",
    "login_failed": "300/10m/ip,10/10m/key",
    "reset_password": "200/h/ip,5/h/key",
    "reset_password_from_key": "400/h/ip",
    "change_password": "10/10m/user",
    "manage_email": "20/h/user",
    # This one would drop a mail in silence, so the adapter has its own.
    "confirm_email": None,
}

EMAIL_HOST = os.environ.get("EMAIL_HOST", "")
EMAIL_PORT = number("EMAIL_PORT", 587, least=1)
EMAIL_HOST_USER = os.environ.get("EMAIL_HOST_USER", "")
EMAIL_HOST_PASSWORD = os.environ.get("EMAIL_HOST_PASSWORD", "")
EMAIL_USE_SSL = EMAIL_PORT == 465
EMAIL_USE_TLS = not EMAIL_USE_SSL and bool(EMAIL_HOST_USER or EMAIL_PORT == 587)
EMAIL_TIMEOUT = 10
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if EMAIL_HOST else 'console'}.EmailBackend"
DEFAULT_FROM_EMAIL = os.environ.get("EMAIL_FROM") or "Tavlino <tavlino@localhost>"

if EMAIL_HOST and not words("ALLOWED_HOSTS"):
    # Otherwise anyone could have a password link mailed that points to a host of their own.
    refuse("ALLOWED_HOSTS", "must be set when EMAIL_HOST is: mailed links name one of them")
