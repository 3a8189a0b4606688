"""Describes a seat's sealed orders for whoever holds the seat (C5)."""

from collections.abc import Iterable

from campaign.state.documents.armies import OrderDocument

MOST_NAMED = 4


def describe_orders(orders: Iterable[tuple[str, OrderDocument]]) -> str:
    """Put armies' names and orders into one sentence, which is empty if there are none."""
    ranked = sorted(orders, key=lambda each: each[1]["rank"])
    if not ranked:
        return ""
    named = [
        f"{name} pursues an enemy" if order["pursue"] else f"{name} goes to {order['to']}"
        for name, order in ranked[:MOST_NAMED]
    ]
    more = f"; and {len(ranked) - MOST_NAMED:,} more" if len(ranked) > MOST_NAMED else ""
    return f"Sealed orders, which you can change until the turn ends: {'; '.join(named)}{more}."
