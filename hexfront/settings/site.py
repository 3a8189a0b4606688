"""Sets the apps, middleware, templates and static files."""

from pathlib import Path

import django_stubs_ext

from hexfront.settings import environment

django_stubs_ext.monkeypatch()  # lets annotations subscript Django's classes, as FormView[Form]

_package = Path(__file__).resolve().parent.parent
# A wheel holds templates/ and static/ inside the package; a checkout has them beside it.
_assets = _package if (_package / "templates").is_dir() else _package.parent

DEBUG = environment.choice("HEXFRONT_DEBUG", "off", "on") == "on"
ROOT_URLCONF = "hexfront.urls"
WSGI_APPLICATION = "hexfront.wsgi.application"
LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

# The layers below campaign/ reach it only through these modules.
ACCOUNT_HOOKS = "campaign.hooks"
BATTLE_HOOKS = "campaign.hooks"

INSTALLED_APPS = [
    "hexfront",
    "campaign",
    "battles",
    "accounts",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.discord",
    "knox",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "django.contrib.admin.apps.SimpleAdminConfig",  # only what hexfront/admin.py registers
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "hexfront.web.middleware.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "campaign.archive.long_work.noting_requests",
    "hexfront.web.middleware.AddressMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "hexfront.web.submissions.SubmitOnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "hexfront.web.middleware.RefusalMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_assets / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.pages.discord.offered",
                "campaign.web.context.own_games",
            ],
        },
    },
]
FORM_RENDERER = "hexfront.web.form_renderer.FormRenderer"

# The Rules page is drawn from the manual, which a wheel holds too.
RULES_FOLDER = _assets / "docs" / "rules"

STATIC_URL = "/static/"
STATICFILES_DIRS = [_assets / "static"]
WHITENOISE_USE_FINDERS = True  # so that nobody has to run collectstatic
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
