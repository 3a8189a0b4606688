"""Sets the public address, secrets, accounts and mail."""

from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from hexfront import data_folder
from hexfront.settings import environment

SECRET_KEY = environment.text("HEXFRONT_SECRET_KEY") or data_folder.secret_key()

PUBLIC_URL = environment.origin("HEXFRONT_URL")
_host = urlsplit(PUBLIC_URL).hostname or "localhost"
_https = PUBLIC_URL.startswith("https:")

# With no public address this is a laptop at the club, which phones reach by whatever address
# it has that evening.
ALLOWED_HOSTS = (
    [f"[{_host}]" if ":" in _host else _host, "localhost", "127.0.0.1", "[::1]"]
    if PUBLIC_URL
    else ["*"]
)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "hexfront.web.error_pages.csrf_failure"
TRUSTED_PROXIES = environment.count("HEXFRONT_PROXIES", 1 if _https else 0)

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60
# Even with no public address, or each form sent through a proxy's HTTPS would look forged.
# A caller who makes the header up changes only the answer to their own request.
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60 if _https else 0
SECURE_SSL_REDIRECT = _https
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc or None
# Health checks come by plain http. A program would follow a redirect with a GET, losing its write.
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^api/"]
# HSTS for subdomains, and preloading it, would bind the club's other sites, for years.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Browsers log an error for this header when it comes by plain http.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None

SIGNUP = environment.choice("HEXFRONT_SIGNUP", "open", "invite")
THROTTLE = environment.choice("HEXFRONT_THROTTLE", "on", "off") == "on"

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"

ACCOUNT_ADAPTER = "accounts.pages.allauth_adapter.AccountAdapter"
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SESSION_REMEMBER = True
# allauth's limits live in one process's cache and miss the API: accounts.throttle covers both.
ACCOUNT_RATE_LIMITS = False

_discord = {
    "client_id": environment.text("HEXFRONT_DISCORD_ID"),
    "secret": environment.text("HEXFRONT_DISCORD_SECRET"),
}
if any(_discord.values()) and not all(_discord.values()):
    raise ImproperlyConfigured(
        "Set both HEXFRONT_DISCORD_ID and HEXFRONT_DISCORD_SECRET, or neither."
    )
# Without the scope `email`, Discord gives no address that could be matched with an account's.
SOCIALACCOUNT_PROVIDERS = (
    {"discord": {"APP": _discord, "SCOPE": ["identify"]}} if any(_discord.values()) else {}
)
SOCIALACCOUNT_ADAPTER = "accounts.pages.discord.DiscordAdapter"

KNOX_TOKEN_MODEL = "accounts.Token"
# knox's migrations would make a table for its own model all the same.
MIGRATION_MODULES = {"knox": None}
REST_KNOX = {"TOKEN_TTL": None, "AUTH_HEADER_PREFIX": "Bearer", "TOKEN_MODEL": KNOX_TOKEN_MODEL}

_mail_url = environment.service_url("EMAIL_URL", "smtp", *environ.Env.EMAIL_SCHEMES)
_mail = environ.Env.email_url_config(_mail_url or "dummymail://")
if _mail["EMAIL_PORT"] == 465:
    # This port speaks TLS from the first byte (RFC 8314), so waiting for STARTTLS would hang.
    _mail |= {"EMAIL_USE_SSL": True, "EMAIL_USE_TLS": False}
globals().update(_mail)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.text("HEXFRONT_MAIL_FROM") or f"Hexfront <hexfront@{_host}>"
# A link in a mail must not be built from a Host header that anybody can choose.
SENDS_MAIL = bool(_mail_url and PUBLIC_URL)

WEBHOOK_ORIGINS = environment.origins(
    "HEXFRONT_WEBHOOK_HOSTS",
    "discord.com, discordapp.com, ptb.discord.com, canary.discord.com, hooks.slack.com",
)
# Those of Chrome, Firefox, Safari and Edge. A leading dot stands for any subdomain.
PUSH_ORIGINS = environment.origins(
    "HEXFRONT_PUSH_HOSTS",
    "fcm.googleapis.com, jmt17.google.com, updates.push.services.mozilla.com, .push.apple.com, "
    ".notify.windows.com",
)
