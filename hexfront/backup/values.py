"""Converts a column's value to JSON, and back."""

from __future__ import annotations

import base64
from datetime import date, time
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.models import BinaryField, ExpressionWrapper, F, Field, Model


def columns(model: type[Model]) -> dict[str, Field[Any, Any]]:
    return {str(field.column): field for field in model._meta.local_concrete_fields}


def as_stored(field: Field[Any, Any]) -> str | ExpressionWrapper[F]:
    """Select a column. One that is stored compressed stays so."""
    if isinstance(field, BinaryField):
        return ExpressionWrapper(F(field.attname), BinaryField())
    return field.attname


def as_text(value: object) -> str:
    """Write a value that JSON has no type for. Django's encoder would drop microseconds."""
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    if isinstance(value, date | time | Decimal | UUID):
        return str(value)
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")


def for_database(field: Field[Any, Any], value: object) -> Any:
    return field.get_db_prep_save(None if value is None else field.to_python(value), connection)
