"""The campaign's tables. Constraints hold the invariants, and services hold the logic."""

from campaign.models.army import Army, Sighting
from campaign.models.backdrop import Backdrop
from campaign.models.calendar import CalendarEntry
from campaign.models.campaign import Campaign, Edition
from campaign.models.challenge import Challenge, Gift
from campaign.models.engagement import Engagement
from campaign.models.event import Event
from campaign.models.mark import Mark
from campaign.models.message import Message
from campaign.models.mission_picture import MissionPicture
from campaign.models.notice import Channel, Notice, Push
from campaign.models.offer import Offer
from campaign.models.pack_draft import PackDraft
from campaign.models.pairing import Pairing
from campaign.models.photo import BattleNote, Photo
from campaign.models.seat import Application, Holding, Seat
from campaign.models.survey import Survey
from campaign.models.turn import Roll, Turn

__all__ = [
    "Application",
    "Army",
    "Backdrop",
    "BattleNote",
    "CalendarEntry",
    "Campaign",
    "Challenge",
    "Channel",
    "Edition",
    "Engagement",
    "Event",
    "Gift",
    "Holding",
    "Mark",
    "Message",
    "MissionPicture",
    "Notice",
    "Offer",
    "PackDraft",
    "Pairing",
    "Photo",
    "Push",
    "Roll",
    "Seat",
    "Sighting",
    "Survey",
    "Turn",
]
