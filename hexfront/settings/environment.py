"""Reading the environment. A variable that is set but empty counts as not set."""

import os
import re
from urllib.parse import unquote, urlsplit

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


def password(name: str) -> str:
    """The one in an address, if it has one."""
    found = re.match(r"[^/]*//[^:/]*:(.*)@", text(name))
    return unquote(found[1]) if found else ""


def origin(name: str) -> str:
    value = url(name, "https", "http").rstrip("/")
    if value and (urlsplit(value).path or not urlsplit(value).hostname):
        raise ImproperlyConfigured(f"{name} must be an address with no path: https://club.example")
    return value


def origins(name: str, default: str) -> list[str]:
    """A list of hosts, each by https unless it says otherwise; or `none`."""
    value = text(name).lower() or default
    hosts = [] if value == "none" else value.replace(",", " ").split()
    if not all(re.fullmatch(r"(https?://)?[a-z0-9.-]+(:[0-9]{1,5})?/?", host) for host in hosts):
        raise ImproperlyConfigured(f"{name} must list host names, such as discord.com, or be none.")
    return [(host if "://" in host else f"https://{host}").rstrip("/") for host in hosts]
