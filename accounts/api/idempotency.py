"""Makes a POST that carries an Idempotency-Key take effect once, however often it is sent."""

import hashlib
import json
from collections.abc import Callable
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.http import HttpResponse
from django.utils import timezone
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.status import is_success

from accounts.models import StoredAnswer, User
from rulebook.refusal import Illegal, Malformed, Refusal

HEADER = "Idempotency-Key"
LONGEST_KEY = 255
KEPT_FOR = timedelta(days=30)


def run_once(
    request: Request, user: User, write: Callable[[], Response], body: object
) -> HttpResponse:
    """Do the write and store its answer, or replay the answer that this key already has.

    `body` is what was sent, or any JSON that stands for it.
    """
    key = request.headers[HEADER]
    if len(key) > LONGEST_KEY:
        raise Malformed(HEADER, f"This may have at most {LONGEST_KEY} characters.")
    stored = StoredAnswer(
        user=user, key=_hash([request.path, key]), body_hash=_hash(body), answer=b""
    )
    with transaction.atomic():
        try:
            # A repeat that arrives at the same instant waits here, on the unique index, until
            # this transaction ends. It then finds the answer, or does the write itself.
            with transaction.atomic():
                stored.save()
        except IntegrityError:
            return _replay_answer(
                StoredAnswer.objects.get(user=user, key=stored.key), stored.body_hash
            )
        try:
            response = write()
        except Refusal as refusal:
            if not refusal.is_recorded:
                raise
            stored.delete()
            refused = refusal
        else:
            _store_answer(stored, response)
            return response
    raise refused


def forget_expired() -> None:
    expired = StoredAnswer.objects.filter(created__lt=timezone.now() - KEPT_FOR)
    if expired.exists():
        expired.delete()


def _store_answer(stored: StoredAnswer, response: Response) -> None:
    if is_success(response.status_code):
        stored.status = response.status_code
        stored.location = response.headers.get("Location", "")
        stored.answer = JSONRenderer().render(response.data)
        stored.save()
    else:
        transaction.set_rollback(True)


def _replay_answer(first: StoredAnswer, body_hash: str) -> HttpResponse:
    if first.body_hash != body_hash:
        detail = f"This {HEADER} was already used here with another body."
        raise Illegal("idempotency_key_reused", detail, field=HEADER)
    response = HttpResponse(bytes(first.answer), "application/json", first.status)
    if first.location:
        response["Location"] = first.location
    return response


def _hash(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
