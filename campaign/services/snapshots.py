"""A campaign's present, stored at each turn's start as compressed JSON."""

import json
import zlib

from django.core.serializers.json import DjangoJSONEncoder

from campaign.models import Campaign

FORMAT = 1


def take(campaign: Campaign) -> bytes:
    document = {
        "format": FORMAT,
        "settings": campaign.settings,
        "map": campaign.map_id,
        "ruleset": campaign.ruleset_id,
        "catalogue": campaign.catalogue_id,
        "seats": list(campaign.seats.present().values()),
        "armies": list(campaign.armies.in_being().values()),
        "holdings": list(campaign.holdings.values("hex", "seat_id", "taken_in_turn")),
        "engagements": list(campaign.engagements.open().values()),
        "sightings": list(
            campaign.sightings.values("side", "army_id", "current", "hex", "points", "turn")
        ),
    }
    return zlib.compress(json.dumps(document, cls=DjangoJSONEncoder).encode())
