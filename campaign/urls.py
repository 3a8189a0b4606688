"""The API routes and the pages of every feature."""

from campaign.album import urls as album
from campaign.archive import urls as archive
from campaign.armies import urls as armies
from campaign.challenges import urls as challenges
from campaign.club_night import urls as club_night
from campaign.desk import urls as desk
from campaign.dice import urls as dice
from campaign.engagements import urls as engagements
from campaign.gazette import urls as gazette
from campaign.imports import urls as imports
from campaign.maps import urls as maps
from campaign.messages import urls as messages
from campaign.movement import urls as movement
from campaign.notices import urls as notices
from campaign.offline import urls as offline
from campaign.pack_editor import urls as pack_editor
from campaign.packs import urls as packs
from campaign.players import urls as players
from campaign.rules import urls as rules
from campaign.setup import urls as setup
from campaign.spectators import urls as spectators
from campaign.state_api import urls as state
from campaign.territory import urls as territory
from campaign.turns import urls as turns

# `archive` and `setup` come first, or `campaigns/import/` and `campaigns/new/` would read as ids.
api = [
    *archive.api,
    *setup.api,
    *players.api,
    *maps.api,
    *rules.api,
    *packs.api,
    *state.api,
    *turns.api,
    *club_night.api,
    *movement.api,
    *armies.api,
    *engagements.api,
    *challenges.api,
    *territory.api,
    *dice.api,
    *messages.api,
    *notices.api,
    *offline.api,
    *album.api,
    *gazette.api,
    *imports.api,
    *spectators.api,
]
pages = [
    *archive.pages,
    *setup.pages,
    *players.pages,
    *maps.pages,
    *rules.pages,
    *packs.pages,
    *turns.pages,
    *club_night.pages,
    *armies.pages,
    *engagements.pages,
    *challenges.pages,
    *territory.pages,
    *dice.pages,
    *messages.pages,
    *notices.pages,
    *gazette.pages,
    *pack_editor.pages,
    *desk.pages,
    *spectators.pages,
]
