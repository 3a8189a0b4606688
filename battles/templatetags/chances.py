from fractions import Fraction

from django import template

register = template.Library()


@register.filter
def percent(share: float | Fraction, places: int = 0) -> str:
    """Only what is certain reads as 0% or 100%."""
    if share in (0, 1):
        return f"{float(share):.0%}"
    least = 10 ** -(places + 2)
    if share < least / 2:
        return f"<{least:.{places}%}"
    return f">{1 - least:.{places}%}" if share >= 1 - least / 2 else f"{float(share):.{places}%}"
