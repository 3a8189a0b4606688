"""Reads an export. It touches no database, and whatever it returns can be stored and played."""

from dataclasses import dataclass
from functools import cache

from accounts.ids import new_id
from campaign.archive.document import album, history_checks, position_checks
from campaign.archive.document.battles import BattleInProgress, ExportedBattle
from campaign.archive.document.challenges import check_challenges
from campaign.archive.document.format import KIND, Contents, Export, ExportedPicture, FormatNumber
from campaign.archive.document.history import (
    ExportedEvent,
    ExportedMessage,
    ExportedTurn,
    TurnStart,
)
from campaign.archive.document.ids import NewIds
from campaign.archive.document.marks import read_marks
from campaign.archive.document.position_checks import require
from campaign.archive.document.positions import Position
from campaign.archive.progress import Progress
from campaign.core import editions
from campaign.maps.services import backdrops
from campaign.models import BattleNote, Campaign, Challenge, Gift
from campaign.models.mark import MarkGroup
from campaign.rules.services import mission_pictures
from rulebook.armies.campaign_catalogue import CampaignCatalogue, read_campaign_catalogue
from rulebook.armies.own_game import OWN
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import read_map, write_map
from rulebook.packs.document import Pack
from rulebook.packs.reading import read_pack
from rulebook.refusal import Malformed
from rulebook.schema import Document, parse, path
from rulebook.strategy.settings import read_settings


@dataclass(frozen=True)
class CheckedExport:
    """An export that has been checked, with new ids.

    `editions` are by digest. `starts` has the position at the start of each of the `turns`.
    """

    campaign: Campaign
    editions: dict[str, Document]
    picture: tuple[bytes, Document] | None
    mission_pictures: dict[str, bytes]
    photos: list[album.CheckedPhoto]
    notes: list[BattleNote]
    present: Position
    marks: list[MarkGroup]
    battles: list[ExportedBattle]
    battles_in_progress: list[BattleInProgress]
    turns: list[ExportedTurn]
    starts: list[Position]
    events: list[ExportedEvent]
    messages: list[ExportedMessage]
    challenges: list[Challenge]
    gifts: list[Gift]


def read_campaign(document: Document, progress: Progress) -> CheckedExport:
    """Check what `unpack` read: first its shape, and then that play could have led to it."""
    if document.get("kind") != KIND or "format" not in document:
        problem = "This is not a campaign that Hexfront exported."
        raise Malformed("", problem, code="not_an_export")
    parse(FormatNumber, document["format"], "format")
    contents = parse(Contents, document)
    ids = _new_ids(contents)
    progress.begin("Checking the campaign", len(contents.battles))
    stored: dict[str, Document] = {}
    packs = _read_packs(contents.packs, ids, stored)
    boards = _read_maps(contents.maps, packs, ids, stored)
    catalogues = _read_catalogues(contents.catalogues, ids, stored)
    export = _parse_export(document, ids)

    campaign, rules = Campaign(**export.campaign.stored()), export.rules.model_dump()
    settings = read_settings(export.campaign.settings, field="campaign.settings")
    campaign.settings, campaign.ruleset_id = settings.document(), editions.digest_of(rules)
    stored[campaign.ruleset_id] = rules
    _check_missions(rules, catalogues[campaign.catalogue_id])

    @cache
    def board_of(map_id: str, pack_id: str | None) -> Board:
        if not packs:
            return boards[map_id]
        own_terrain = packs[pack_id].own_terrain if pack_id else None
        return read_map(stored[map_id], path("maps", map_id[:8]), own_terrain)

    def checked(
        part: Export | TurnStart, map_id: str, catalogue_id: str, pack_id: str | None, field: str
    ) -> tuple[Position, list[MarkGroup]]:
        is_ours = catalogues[catalogue_id].system == settings.system
        require(is_ours, field, "The catalogue is for another battle system than the settings.")
        position = Position.from_stored(part.stored(only=Position.__annotations__))
        board, seats = board_of(map_id, pack_id), [s.id for s in position.seats if not s.removed]
        position_checks.check(position, board, catalogues[catalogue_id], field)
        pack = packs[pack_id] if pack_id else None
        return position, read_marks(part.marks, pack, board, seats, path(field, "marks"))

    present, marks = checked(export, campaign.map_id, campaign.catalogue_id, campaign.pack_id, "")
    history_checks.check_progress(campaign, present, export.turns)
    history_checks.check_battles(export.battles, present, export.turns, stored, progress)
    history_checks.check_in_progress(export.battles_in_progress or [], present, stored)
    check_challenges(export.challenges)
    starts = []
    for at, turn in enumerate(export.turns):
        then, field = turn.snapshot, f"turns[{at}].start"
        starts.append(checked(then, then.map, then.catalogue, then.pack, field)[0])
        history_checks.check_turn_start(starts[-1], present, field)
    return CheckedExport(
        campaign=campaign,
        editions=stored,
        picture=_clean_picture(export.picture) if export.picture else None,
        mission_pictures=_mission_pictures(export, catalogues[campaign.catalogue_id]),
        photos=album.read_photos(export.photos or [], progress),
        notes=album.read_notes(export.notes or []),
        present=present,
        marks=marks,
        battles=export.battles,
        battles_in_progress=export.battles_in_progress or [],
        turns=export.turns,
        starts=starts,
        events=export.events,
        messages=export.messages,
        challenges=[Challenge(**each.stored()) for each in export.challenges],
        gifts=[Gift(**each.stored()) for each in export.gifts],
    )


def _new_ids(contents: Contents) -> NewIds:
    ids = NewIds()
    for kind, key, items in (
        ("player", "players", contents.players),
        ("army", "armies", contents.armies),
        ("engagement", "engagements", contents.engagements),
        ("battle", "battles", contents.battles),
        ("challenge", "challenges", contents.challenges),
    ):
        for at, item in enumerate(items):
            ids.add(kind, item.id, new_id(), f"{key}[{at}].id")
    return ids


def _read_packs(documents: Document, ids: NewIds, stored: dict[str, Document]) -> dict[str, Pack]:
    packs = {}
    for key, given in documents.items():
        pack = read_pack(given, path("packs", key[:8]), is_stored=True)
        digest = editions.digest_of(given)
        ids.add("pack", key, digest, "packs")
        packs[digest], stored[digest] = pack, given
    return packs


def _read_maps(
    maps: Document, packs: dict[str, Pack], ids: NewIds, stored: dict[str, Document]
) -> dict[str, Board]:
    """Read each map with the letters of any pack. It is read again with the one that it has."""
    boards = {}
    letters = {letter: t for pack in packs.values() for letter, t in pack.own_terrain.items()}
    for key, given in maps.items():
        board = read_map(given, path("maps", key[:8]), letters)
        document = write_map(board)
        digest = editions.digest_of(document)
        ids.add("map", key, digest, "maps")
        boards[digest], stored[digest] = board, document
    return boards


def _read_catalogues(
    documents: Document, ids: NewIds, stored: dict[str, Document]
) -> dict[str, CampaignCatalogue]:
    catalogues = {}
    for key, given in documents.items():
        digest = editions.digest_of(given)
        ids.add("catalogue", key, digest, "catalogues")
        catalogues[digest] = read_campaign_catalogue(given, path("catalogues", key[:8]))
        stored[digest] = given
    return catalogues


def _check_missions(rules: Document, catalogue: CampaignCatalogue) -> None:
    for ground, lists in rules["missions"].items():
        for spotted, missions in lists.items():
            known = catalogue.missions.keys() >= set(missions)
            problem = "This names a mission that the catalogue does not have."
            require(known, f"rules.missions.{ground}.{spotted}", problem)


def _clean_picture(picture: ExportedPicture) -> tuple[bytes, Document]:
    return backdrops.clean_image(picture.webp, "picture.webp"), picture.stored(without=["webp"])


def _mission_pictures(export: Export, catalogue: CampaignCatalogue) -> dict[str, bytes]:
    pictures: dict[str, bytes] = {}
    for at, picture in enumerate(export.mission_pictures):
        field, mission = path("mission_pictures", at), picture.mission
        is_own = catalogue.system == OWN and mission in catalogue.ever_known
        require(is_own, field, "This is none of the club's own missions.")
        require(mission not in pictures, field, "A mission has only one picture.")
        pictures[mission] = mission_pictures.clean_image(picture.webp, path(field, "webp"))
    return pictures


def _parse_export(document: Document, ids: object) -> Export:
    try:
        return parse(Export, document, context=ids)
    except Malformed as refusal:
        if refusal.code == "unknown_field":
            refusal.detail += " If a newer Hexfront made this export, upgrade this one first."
        raise
