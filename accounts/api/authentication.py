"""Programs send a token; the pages use their session and a CSRF token."""

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from knox.auth import TokenAuthentication
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed, PermissionDenied
from rest_framework.request import Request

from accounts.models import Token, User
from rulebook.documents import Document
from rulebook.refusal import NotYours


class BearerAuthentication(TokenAuthentication):  # type: ignore[misc]
    def authenticate_credentials(self, token: bytes) -> tuple[User, Token]:
        if not token.isalnum():  # knox would crash on bytes that are not UTF-8
            raise AuthenticationFailed("Invalid token.")
        found: tuple[User, Token] = super().authenticate_credentials(token)
        return found

    def _cleanup_token(self, auth_token: Token) -> bool:
        """Tokens never expire, so skip knox's walk through all of the user's on every request."""
        return False


class PageAuthentication(SessionAuthentication):
    def enforce_csrf(self, request: Request) -> None:
        try:
            super().enforce_csrf(request)
        except PermissionDenied:
            detail = "This page is out of date, or sent no CSRF token. Reload it and try again."
            raise NotYours("csrf_failed", detail) from None


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"
    priority = 1

    def get_security_definition(self, auto_schema: AutoSchema) -> Document:
        return {"type": "http", "scheme": "bearer"}


class PageScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = PageAuthentication
    name = "session"

    def get_security_definition(self, auto_schema: AutoSchema) -> Document:
        return {"type": "apiKey", "in": "cookie", "name": "sessionid"}
