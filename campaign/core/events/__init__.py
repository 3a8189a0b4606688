"""Every type of event that a campaign logs. `base` says how to declare one."""

from campaign.core.events import (
    access,
    allies,
    armies,
    campaigns,
    club_night,
    command,
    engagements,
    fair_play,
    ground,
    orders,
    own_missions,
    pack_actions,
    pack_rules,
    players,
    rule_changes,
    stakes,
    teams,
    turns,
)
from campaign.core.events.base import EVENT_TYPES, EventType, Told, type_of

# Importing a feature's module registers its types.
FEATURES = (
    campaigns,
    rule_changes,
    access,
    own_missions,
    players,
    teams,
    turns,
    armies,
    orders,
    engagements,
    command,
    allies,
    stakes,
    ground,
    fair_play,
    club_night,
    pack_rules,
    pack_actions,
)

__all__ = ["EVENT_TYPES", "FEATURES", "EventType", "Told", "type_of"]
