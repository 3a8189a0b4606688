"""Reading the environment. A variable that is set but empty counts as not set."""

import os
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def choice(name: str, default: str, *others: str) -> str:
    value = text(name).lower() or default
    if value not in (default, *others):
        raise ImproperlyConfigured(f"{name} must be one of: {', '.join((default, *others))}.")
    return value


def count(name: str, default: int) -> int:
    value = text(name) or str(default)
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number.")
    return int(value)


def url(name: str, *schemes: str) -> str:
    value = text(name)
    if value and value.partition("://")[0] not in schemes:
        raise ImproperlyConfigured(f"{name} must start with {schemes[0]}://.")
    return value


def origin(name: str) -> str:
    value = url(name, "https", "http").rstrip("/")
    if value and (urlsplit(value).path or not urlsplit(value).hostname):
        raise ImproperlyConfigured(f"{name} must be an address with no path: https://club.example")
    return value
