"""Each stored field has a place in the export, or a reason to have none."""

from django.apps import apps

from campaign.archive.document import album, battles, challenges, engagements, history, positions
from campaign.archive.document.format import ExportedCampaign

PARTS = {
    "Campaign": ExportedCampaign,
    "Seat": positions.ExportedPlayer,
    "Army": positions.ExportedArmy,
    "Holding": positions.ExportedHolding,
    "Sighting": positions.ExportedSighting,
    "Survey": positions.ExportedSurvey,
    "Engagement": engagements.ExportedEngagement,
    "Challenge": challenges.ExportedChallenge,
    "Gift": challenges.ExportedGift,
    "Offer": positions.ExportedOffer,
    "Turn": history.ExportedTurn,
    "Roll": history.ExportedRoll,
    "Pairing": history.ExportedPairing,
    "Event": history.ExportedEvent,
    "Message": history.ExportedMessage,
    "Photo": album.ExportedPhoto,
    "BattleNote": album.ExportedNote,
    "Battle": battles.ExportedBattle,
}
EXPORTED = {model: set(part.model_fields) for model, part in PARTS.items()}
OTHERWISE = {
    "is in the document under another shape": [
        *("Edition", "Backdrop", "MissionPicture", "Campaign.ruleset", "Campaign.backdrop_fit"),
        "Mark",
        *("Army.column", "Army.row", "Roll.turn", "Pairing.turn", "Engagement.handed_over_in"),
    ],
    "is given anew by an import": [
        *("*.campaign", "*.format", "*.sequence", "Campaign.revision", "Engagement.due"),
        "Campaign.import_heard",
        *("Campaign.id", "Turn.id", "Roll.id", "Event.id", "Message.id"),
        *("Holding.id", "Sighting.id", "Gift.id", "Challenge.due", "Pairing.id"),
        *("Photo.id", "Photo.width", "Photo.height", "Photo.digest", "Photo.size"),
        *("Photo.small_image", "BattleNote.id"),
        *("Offer.id", "Offer.due", "Survey.id", "Engagement.awaited_commander"),
    ],
    "belongs to this server's accounts or links": [
        "CalendarEntry",
        *("Application", "Notice", "Push", "Channel", "Campaign.gms", "Campaign.invite"),
        *("Campaign.spectator", "Seat.user", "Seat.invite", "Seat.looked_in_turn", "Battle.owner"),
        "Photo.added_by",
    ],
    "is a person's standing or request on this server": [
        *("Campaign.creator", "Campaign.put_away", "Campaign.deleted", "Seat.asked_team"),
    ],
    "only keeps this server's caches current": ["Campaign.recent_writes"],
    "is a GM's unsaved work": ["PackDraft"],
    "is only for private messages": [
        *("Message.to", "Message.team", "Message.player", "Message.engagement", "Message.readers"),
    ],
    "is the state of a job, which an import starts again": [
        *("Battle.status", "Battle.attempt", "Battle.failures", "Battle.settled", "Battle.heard"),
    ],
}
EXCUSED = {name for names in OTHERWISE.values() for name in names}


def stored_fields():
    for model in [*apps.get_app_config("campaign").get_models(), apps.get_model("battles.Battle")]:
        for field in [*model._meta.concrete_fields, *model._meta.many_to_many]:
            yield model.__name__, field


def without_a_place(exported):
    placed = {(model, column) for model, columns in exported.items() for column in columns}
    return [
        f"{model}.{field.name}"
        for model, field in stored_fields()
        if (model, field.attname) not in placed
        and not EXCUSED & {model, f"{model}.{field.name}", f"*.{field.name}"}
    ]


def test_every_stored_field_has_a_place_in_the_export():
    assert without_a_place(EXPORTED) == [], "Add these to campaign/archive/document."


def test_a_field_that_is_left_out_is_noticed():
    forgetful = EXPORTED["Army"] - {"stance"}
    assert "Army.stance" in without_a_place(EXPORTED | {"Army": forgetful})


def test_no_excuse_outlives_its_field():
    names = set()
    for model, field in stored_fields():
        names |= {model, f"{model}.{field.name}", f"*.{field.name}"}
    assert EXCUSED - names == set()
