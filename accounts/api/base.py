"""Defines the base classes of every API view and serializer."""

from collections.abc import Mapping
from functools import partial
from typing import Any, ClassVar

from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api import idempotency
from accounts.models import User
from accounts.throttle import Quota
from rulebook import limits
from rulebook.names import read_visible_name
from rulebook.refusal import Malformed
from rulebook.schema import Document, quoted

# The framework's fields are made for HTML forms, and would take "yes" for true and 7 for "7".
JSON_TYPES: list[tuple[type, tuple[type, ...], str]] = [
    (serializers.BooleanField, (bool,), "Expected true or false."),
    (serializers.IntegerField, (int, float), "Expected a whole number."),
    (serializers.FloatField, (int, float), "Expected a number."),
    (serializers.CharField, (str,), "Expected text."),
]


class StrictSerializer(serializers.Serializer[Any]):
    """Refuses a field that it does not know, and a value of another JSON type."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict):
            for name, value in data.items():
                self._check(name, value)
        return super().to_internal_value(data)

    def _check(self, name: str, value: object) -> None:
        field = self.fields.get(name)
        if field is None or field.read_only:
            unknown = ErrorDetail("There is no such field.", "unknown_field")
            raise serializers.ValidationError({quoted(name)[1:-1]: [unknown]})
        for kind, types, expected in JSON_TYPES:
            if isinstance(field, kind) and value is not None and type(value) not in types:
                raise serializers.ValidationError({name: [expected]})


class NameField(serializers.CharField):
    """One line of text that does not look blank."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": limits.NAME, **options})

    def to_internal_value(self, data: Any) -> str:
        try:
            return read_visible_name(data, "", self.max_length or limits.NAME)
        except Malformed as refusal:
            raise serializers.ValidationError(refusal.problem) from None


class MultilineField(serializers.CharField):
    """Text of many lines, which may be blank."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": limits.STORY, "allow_blank": True, **options})


class ApiView(APIView):
    """The base of every API view: it reads the body, charges quotas and makes POSTs idempotent.

    It needs a token or a session. A refusal that is raised becomes a problem document.
    """

    idempotent = True
    # By method, as {"POST": IMPORTS}.
    quotas: ClassVar[Mapping[str, Quota]] = {}

    @property
    def user(self) -> User:
        assert isinstance(self.request.user, User)
        return self.request.user

    def body(self, serializer_class: type[serializers.BaseSerializer[Any]]) -> Document:
        """Check the body with a serializer, and return its validated data."""
        serializer = serializer_class(data=self.document(), context={"request": self.request})
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)

    def document(self) -> Document:
        """Return the body as it was sent. An empty one counts as `{}`."""
        sent = self.request.data or {}
        if not isinstance(sent, dict):
            raise Malformed("", "Expected an object.")
        return sent

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if "Transfer-Encoding" in request.headers and not request.META.get("CONTENT_LENGTH"):
            # Django would read it as empty, and an empty body is often a valid one.
            raise Malformed("Content-Length", "A body must state its length.")
        if quota := self.quotas.get("GET" if request.method == "HEAD" else str(request.method)):
            quota.charge(request)
        post = getattr(self, "post", None)
        keyed = request.method == "POST" and request.headers.get(idempotency.HEADER)
        if post and keyed and self.idempotent:
            # A view object serves one request, and the framework looks up its handler next.
            self.post: Any = partial(self._post_once, post)

    def _post_once(self, post: Any, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        write = partial(post, request, *args, **kwargs)
        return idempotency.run_once(request, self.user, write, request.data)
