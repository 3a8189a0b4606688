from typing import TypeVar

from django.db.models import Model, QuerySet

from rulebook.refusal import Malformed

Row = TypeVar("Row", bound=Model)


def newest_first(visible: QuerySet[Row], after: str | None, limit: int) -> QuerySet[Row]:
    """A page of rows that have an `id` and a `sequence`. A hidden row is no cursor."""
    if after is not None:
        cursor = visible.filter(id=after).values_list("sequence", flat=True).first()
        if cursor is None:
            raise Malformed("after", "There is no such item in this list.")
        visible = visible.filter(sequence__lt=cursor)
    return visible.order_by("-sequence")[:limit]
