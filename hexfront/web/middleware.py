"""Adds the content security policy, checks addresses, and turns refusals into error pages."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.common import CommonMiddleware
from django.utils.deprecation import MiddlewareMixin

from accounts import discord
from hexfront.api.problems import wants_problem
from hexfront.web.error_pages import refusal_response
from rulebook.refusal import Missing, Refusal

View = Callable[[HttpRequest], HttpResponseBase]

POLICY = "; ".join(
    [
        "default-src 'self'",
        "img-src 'self' data: blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "frame-ancestors 'none'",
        "form-action 'self'",
    ]
)


def content_security_policy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        # A browser holds the redirect that answers a form to `form-action` too.
        policy = f"{POLICY} https://discord.com" if discord.is_offered() else POLICY
        response.headers.setdefault("Content-Security-Policy", policy)
        return response

    return middleware


class AddressMiddleware(CommonMiddleware):
    """Adds to Django's checks of an address a refusal of those that no database can look up."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:  # type: ignore[override]
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return refusal_response(request, Missing())
        return super().process_request(request)

    def should_redirect_with_slash(self, request: HttpRequest) -> bool:
        """Never redirect an API write: a client would follow with a GET, and take it for done."""
        if wants_problem(request) and request.method not in ("GET", "HEAD"):
            return False
        return super().should_redirect_with_slash(request)


class RefusalMiddleware(MiddlewareMixin):
    """Turns a refusal that a page does not catch into an error page that gives its reason."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_response(request, error) if isinstance(error, Refusal) else None
