"""Writes an export. It holds all that the GM's full view does, and no secret of a server."""

import base64

from battles.models import Battle, Command
from campaign.archive.document.album import write_photos
from campaign.archive.document.battles import checksum
from campaign.archive.document.format import FORMAT, KIND, Export
from campaign.archive.document.positions import Position
from campaign.core import editions
from campaign.core.game import edition
from campaign.core.viewer import Viewer
from campaign.maps.selectors.backdrops import backdrop_image
from campaign.models import BattleNote, Campaign, Engagement, Event, Message
from campaign.state.marks import read_groups
from campaign.state.seeds import published_seeds
from campaign.state.snapshots import snapshot_of
from rulebook.schema import Document


def write_campaign(viewer: Viewer) -> Document:
    """Write the whole export. Lock the campaign first, or its parts could be of different times."""
    campaign = viewer.campaign
    turns = _turns(viewer)
    engagements = list(campaign.engagements.all())
    catalogues: Document = {}
    in_progress = [each for row in engagements if (each := _in_progress(row, catalogues))]
    for engagement in engagements:
        if engagement.stage != Engagement.Stage.CLOSED:
            engagement.battle = None  # its seed would give away the result
    published = {turn["id"]: turn for turn in turns if turn["seed"]}
    battles = [
        _battle(row.battle, catalogues) | {"seeded_in": published.get(row.handed_over_in_id)}
        for row in engagements
        if row.battle
    ]
    starts = [turn["snapshot"] for turn in turns]
    for digest in {campaign.catalogue_id, *(start["catalogue"] for start in starts)}:
        catalogues[digest] = edition(digest)
    maps = sorted({campaign.map_id, *(start["map"] for start in starts)})
    packs = sorted(filter(None, {campaign.pack_id, *(start.get("pack") for start in starts)}))
    parts = {
        "format": FORMAT,
        "kind": KIND,
        "campaign": campaign,
        "rules": edition(campaign.ruleset_id),
        "seats": campaign.seats.all(),
        "armies": campaign.armies.all(),
        "holdings": campaign.holdings.order_by("hex"),
        "sightings": campaign.sightings.order_by("pk"),
        "engagements": engagements,
        "surveys": campaign.surveys.order_by("side"),
        "offers": campaign.offers.all(),
        "marks": read_groups(viewer.game) or None,
        "battles": battles,
        "battles_in_progress": in_progress or None,
        "turns": turns,
        "events": _events(campaign),
        "messages": campaign.messages.filter(to=Message.To.ALL),
        "challenges": campaign.challenges.all(),
        "gifts": campaign.gifts.all(),
        "maps": {digest: edition(digest) for digest in maps},
        "catalogues": dict(sorted(catalogues.items())),
        "packs": {digest: edition(digest) for digest in packs} or None,
        "photos": write_photos(campaign) or None,
        "notes": list(BattleNote.objects.filter(engagement__campaign=campaign)) or None,
        "picture": _picture(campaign),
        "mission_pictures": [
            {"mission": each.mission, "webp": base64.b64encode(each.image).decode()}
            for each in campaign.mission_pictures.order_by("mission")
        ],
    }
    return Export.write(parts)


def _turns(viewer: Viewer) -> list[Document]:
    published = {(told["line"], told["turn"]): told for told in published_seeds(viewer.campaign)}
    turns = []
    for turn in viewer.campaign.turns.prefetch_related("rolls", "pairings"):
        told, then = published[turn.line, turn.number], snapshot_of(turn)
        turns.append(
            vars(turn)
            | {
                "seed_hash": told["hash"],
                "spotting_hash": told["spotting_hash"],
                "seed": told.get("seed", ""),
                "spotting_seed": told.get("spotting_seed", ""),
                "snapshot": {**then, **vars(Position.from_stored(then))},
                "rolls": turn.rolls.all(),
                "pairings": turn.pairings.all(),
            }
        )
    return turns


def _events(campaign: Campaign) -> list[Document]:
    events: dict[int, Document] = {
        row["sequence"]: {**row, "recipients": []} for row in campaign.events.values()
    }
    told = Event.recipients.through.objects.filter(event__campaign=campaign)
    for sequence, seat_id in told.order_by("seat__number").values_list("event_id", "seat_id"):
        events[sequence]["recipients"].append(seat_id)
    return list(events.values())


def _battle(battle: Battle, catalogues: Document) -> Document:
    assert battle.report is not None
    return _input(battle, catalogues) | {
        "id": battle.id,
        "created": battle.created,
        "report": battle.report,
        "checksum": checksum(battle.report),
    }


def _in_progress(engagement: Engagement, catalogues: Document) -> Document | None:
    """Describe the battle that an engagement's players are commanding, without its seed (B4)."""
    if engagement.stage != Engagement.Stage.RESOLVING or not engagement.commanded_by:
        return None
    command = Command.objects.filter(pk=engagement.battle_id).first()
    if command is None or command.past_dice is None:
        return None
    given = _input(command.battle, catalogues)
    del given["document"]["seed"]
    history = {"answers": command.answers, "past_dice": command.past_dice}
    return {"engagement": engagement.id, **given, **history}


def _input(battle: Battle, catalogues: Document) -> Document:
    """Describe a battle's input. Its catalogue goes into `catalogues`, for all that share it."""
    document = dict(battle.document)
    catalogue = document.pop("catalogue")
    digest = editions.digest_of(catalogue)
    catalogues[digest] = catalogue
    return {"catalogue": digest, "document": document}


def _picture(campaign: Campaign) -> Document | None:
    image, fit = backdrop_image(campaign), campaign.backdrop_fit
    if image is None or fit is None:
        return None
    return {**fit, "webp": base64.b64encode(image).decode()}
