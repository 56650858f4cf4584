"""Apps, pages, languages and static files."""

import os
from pathlib import Path
from zoneinfo import ZoneInfo

from .accounts import ACCOUNT_APPS, ACCOUNT_MIDDLEWARE
from .environment import DATA_DIR, parsed

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries these folders inside the package; a checkout has them beside it.
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DEBUG = False
ROOT_URLCONF = "tavlino.urls"
ASGI_APPLICATION = "tavlino.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "tavlino",
    "clubs",
    "tutorial",
    "games",
    "notices",
    "accounts",
    *ACCOUNT_APPS,
    "tavlino.panel.apps.PanelConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "tavlino.operations.middleware.answer_probes",
    "tavlino.operations.middleware.record_requests",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "csp.middleware.CSPMiddleware",
    "accounts.middleware.FollowLanguageMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "tavlino.api.errors.finish_answers",
    "django.middleware.common.CommonMiddleware",
    "tavlino.operations.uploads.parse_large_forms_by_turns",
    "accounts.repeats.OnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    *ACCOUNT_MIDDLEWARE,
    "notices.middleware.NoteVisitMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["accounts.templatetags.once"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.preferences.context",
            ],
        },
    },
]

# A form may hold a whole archive of matches. The server's limit on a request is 16 MB, and within
# it the files stay in memory, since each temporary file would take a descriptor.
DATA_UPLOAD_MAX_NUMBER_FILES = 2000
FILE_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024 * 1024

FORM_RENDERER = "tavlino.forms.SiteRenderer"

LANGUAGE_CODE = "es"
LANGUAGES = [("es", "Español"), ("eu", "Euskara"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [ASSETS_DIR / "locale"]
FORMAT_MODULE_PATH = "tavlino.formats"
TIME_ZONE = parsed(
    "TAVLINO_TIME_ZONE",
    "Europe/Madrid",
    lambda name: ZoneInfo(name).key,
    "a time zone such as Europe/Madrid",
)

STATIC_URL = "/static/"
STATIC_ROOT = Path(os.environ.get("TAVLINO_STATIC_ROOT") or DATA_DIR / "static")
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "tavlino.static_files.ModuleAwareStorage"},
}
