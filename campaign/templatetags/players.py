"""Filters that show a player with the mark that their armies wear on the map."""

from django import template
from django.utils.html import format_html

from campaign.core.seat_looks import LOOK_COUNT
from campaign.state.documents.campaign import PlayerDocument

register = template.Library()


@register.filter
def seat_look(player: PlayerDocument) -> str:
    """Return the CSS class of a player's colour and shape."""
    return f"seat-{player['number'] % LOOK_COUNT}"


@register.filter
def marked(player: PlayerDocument) -> str:
    """Return a player's name, with their mark before it."""
    markup = '<span class="player"><span class="seat-mark {}" aria-hidden="true"></span>{}</span>'
    return format_html(markup, seat_look(player), player["name"])
