"""A player's name with the mark that their armies wear on the map."""

from django import template
from django.utils.html import format_html

from campaign.selectors.documents import PlayerDocument

register = template.Library()

# static/css/map-seats.css has this many.
SEAT_LOOKS = 24


@register.filter
def seat_look(player: PlayerDocument) -> str:
    return f"seat-{player['number'] % SEAT_LOOKS}"


@register.filter
def marked(player: PlayerDocument) -> str:
    markup = '<span class="player"><span class="seat-mark {}" aria-hidden="true"></span>{}</span>'
    return format_html(markup, seat_look(player), player["name"])
