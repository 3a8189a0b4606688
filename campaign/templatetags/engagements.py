"""Wording of an engagement that the pages share with the list of things to do."""

from django import template
from django.utils.text import capfirst

from campaign.state import unplayed
from campaign.state.documents.engagements import EngagementDocument
from campaign.state.todo import time_to_play
from rulebook.schema import Document
from rulebook.strategy.settings import Settings

register = template.Library()
register.filter(time_to_play)


@register.filter
def if_unplayed(engagement: EngagementDocument) -> str:
    """Say what becomes of a battle that is not played: "dice decide it"."""
    return unplayed.WORDS[engagement["if_unplayed"]].happens


@register.filter
def settle_button(engagement: EngagementDocument) -> str:
    """Label the button that settles a battle unplayed: "Let dice decide it"."""
    command = unplayed.WORDS[engagement["if_unplayed"]].command
    return (
        "Let the computer fight" if engagement["if_unplayed"] == "computer" else capfirst(command)
    )


@register.filter
def battles_left(settings: Document) -> str:
    """Say what becomes of all the battles that are not played, under a campaign's settings."""
    return unplayed.happens_to_all(Settings.model_construct(**settings))
