"""Serves the routes that register, sign in, and manage an account and its tokens."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import selectors, services
from accounts.api import serializers
from accounts.api.base import ApiView
from accounts.models import User
from accounts.throttle import address_of


class AuthView(ApiView):
    """A route under auth/, which ignores the Idempotency-Key header."""

    idempotent = False  # a stored answer would hold a token's secret


class AnonymousView(AuthView):
    """The base of the routes that need no token, since they give one out."""

    authentication_classes = ()
    permission_classes = ()


class Register(AnonymousView):
    """Makes an account, and its first token."""

    @extend_schema(
        operation_id="register",
        summary="Make an account, and its first token",
        request=serializers.RegistrationSerializer,
        responses={201: serializers.NewTokenSerializer},
    )
    def post(self, request: Request) -> Response:
        body = self.body(serializers.RegistrationSerializer)
        user = services.sign_up(
            body["username"],
            body["password"],
            body["email"] or "",
            address=address_of(request),
            invite=body["invite"] or "",
        )
        return _new_token(user, body["name"], status=201)


class SignIn(AnonymousView):
    """Gives a new token for a username and password."""

    @extend_schema(
        operation_id="sign_in",
        summary="Get a new token for a username and password",
        request=serializers.SignInSerializer,
        responses=serializers.NewTokenSerializer,
    )
    def post(self, request: Request) -> Response:
        body = self.body(serializers.SignInSerializer)
        user = services.sign_in(body["username"], body["password"], address=address_of(request))
        return _new_token(user, body["name"], status=200)


class Account(AuthView):
    """Reads the caller's account, or changes its email address."""

    @extend_schema(
        operation_id="get_account", summary="Who I am", responses=serializers.AccountSerializer
    )
    def get(self, request: Request) -> Response:
        return Response(serializers.AccountSerializer(self.user).data)

    @extend_schema(
        operation_id="change_account",
        summary="Change my email address",
        request=serializers.AccountSerializer,
        responses=serializers.AccountSerializer,
    )
    def patch(self, request: Request) -> Response:
        if self.document():
            services.change_email(self.user, self.body(serializers.AccountSerializer)["email"])
        return self.get(request)


class Password(AuthView):
    """Changes the caller's password."""

    @extend_schema(
        operation_id="change_password",
        summary="Change my password. Browsers are signed out, pushes stop, and tokens stay valid",
        request=serializers.NewPasswordSerializer,
        responses={204: None},
    )
    def post(self, request: Request) -> Response:
        body = self.body(serializers.NewPasswordSerializer)
        services.change_password(self.user, **body, address=address_of(request))
        return Response(status=204)


class Deletion(AuthView):
    """Deletes the caller's account."""

    @extend_schema(
        operation_id="delete_account",
        summary="Delete my account. My campaigns go on, and my seats are free to take",
        request=serializers.PasswordSerializer,
        responses={204: None},
    )
    def post(self, request: Request) -> Response:
        body = self.body(serializers.PasswordSerializer)
        services.delete_account(self.user, **body, address=address_of(request))
        return Response(status=204)


class Tokens(AuthView):
    """Lists the caller's tokens, or makes one."""

    @extend_schema(
        operation_id="list_tokens", summary="My tokens", responses=serializers.TokenPageSerializer
    )
    def get(self, request: Request) -> Response:
        page = {"results": selectors.tokens_of(self.user), "next": None}
        return Response(serializers.TokenPageSerializer(page).data)

    @extend_schema(
        operation_id="make_token",
        summary="Make a named token",
        request=serializers.TokenNameSerializer,
        responses={201: serializers.NewTokenSerializer},
    )
    def post(self, request: Request) -> Response:
        return _new_token(self.user, self.body(serializers.TokenNameSerializer)["name"], status=201)


class OneToken(AuthView):
    """Revokes one token."""

    @extend_schema(operation_id="revoke_token", summary="Revoke a token", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        services.revoke_token(self.user, id)
        return Response(status=204)


def _new_token(user: User, name: str, *, status: int) -> Response:
    token, secret = services.make_token(user, name)
    document = {**serializers.TokenSerializer(token).data, "token": secret}
    return Response(document, status, headers={"Cache-Control": "no-store"})
