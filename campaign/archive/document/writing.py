"""Writes an export. It holds all that the GM's full view does, and no secret of a server."""

from collections.abc import Iterable, Iterator
from itertools import islice

from battles.models import Battle, Command
from campaign.archive.document.album import write_photos
from campaign.archive.document.battles import checksum
from campaign.archive.document.format import FORMAT, KIND, Export
from campaign.archive.document.json_writing import object_pieces
from campaign.archive.document.positions import Position
from campaign.archive.progress import Progress
from campaign.core import editions
from campaign.core.game import Game, edition
from campaign.maps.selectors.backdrops import backdrop_image
from campaign.models import BattleNote, Campaign, Engagement, Event, Message
from campaign.state.documents.answers import SeedDocument
from campaign.state.marks import read_groups
from campaign.state.seeds import published_seeds
from campaign.state.snapshots import snapshot_of
from rulebook.schema import Document

_ROWS_AT_ONCE = 50
# By line and turn.
_Seeds = dict[tuple[int, int], SeedDocument]


class _Editions:
    """Collects the maps, catalogues and packs that an export's parts name."""

    def __init__(self, campaign: Campaign) -> None:
        self.maps, self.packs = {campaign.map_id}, {campaign.pack_id}
        self.catalogues: set[str] = {campaign.catalogue_id}
        # A battle keeps its own copy, which may be no edition of this server's.
        self.of_battles: Document = {}


def write_campaign(campaign: Campaign, progress: Progress) -> Iterator[bytes]:
    """Write the whole export as JSON, a row at a time. Read it all inside one `read_snapshot`."""
    seeds = {(told["line"], told["turn"]): told for told in published_seeds(campaign)}
    named = _Editions(campaign)
    notes = BattleNote.objects.filter(engagement__campaign=campaign)
    photos, fought = campaign.photos.count(), campaign.engagements.exclude(battle=None).count()
    progress.begin("Gathering the campaign", fought + len(seeds) + photos)
    resolving = campaign.engagements.filter(stage=Engagement.Stage.RESOLVING)
    in_progress = [each for row in resolving if (each := _in_progress(row, named.of_battles))]
    # A part that is a function is called when its turn comes, in the order of `Export`.
    parts: Document = {
        "format": FORMAT,
        "kind": KIND,
        "campaign": campaign,
        "rules": edition(campaign.ruleset_id),
        "seats": campaign.seats.iterator(_ROWS_AT_ONCE),
        "armies": campaign.armies.iterator(_ROWS_AT_ONCE),
        "holdings": campaign.holdings.order_by("hex").iterator(_ROWS_AT_ONCE),
        "sightings": campaign.sightings.order_by("pk").iterator(_ROWS_AT_ONCE),
        "engagements": _engagements(campaign),
        "surveys": campaign.surveys.order_by("side").iterator(1),
        "offers": campaign.offers.all(),
        "marks": read_groups(Game(campaign)) or None,
        "battles": progress.counting(_battles(campaign, seeds, named.of_battles)),
        "battles_in_progress": in_progress or None,
        "turns": progress.counting(_turns(campaign, seeds, named)),
        "events": _events(campaign),
        "messages": campaign.messages.filter(to=Message.To.ALL).iterator(_ROWS_AT_ONCE),
        "challenges": campaign.challenges.iterator(_ROWS_AT_ONCE),
        "gifts": campaign.gifts.iterator(_ROWS_AT_ONCE),
        "maps": lambda: _by_digest(named.maps),
        "catalogues": lambda: dict(
            sorted((named.of_battles | _by_digest(named.catalogues)).items())
        ),
        "packs": lambda: _by_digest(named.packs) or None,
        "photos": progress.counting(write_photos(campaign)) if photos else None,
        "notes": notes.iterator(_ROWS_AT_ONCE) if notes.exists() else None,
        "picture": lambda: _picture(campaign),
        "mission_pictures": (
            {"mission": each.mission, "webp": each.image}
            for each in campaign.mission_pictures.order_by("mission").defer("image").iterator(1)
        ),
    }
    return object_pieces(
        Export.entries(lambda name: part() if callable(part := parts[name]) else part)
    )


def _by_digest(digests: Iterable[str | None]) -> Document:
    return {digest: edition(digest) for digest in sorted(filter(None, digests))}


def _engagements(campaign: Campaign) -> Iterator[Engagement]:
    for engagement in campaign.engagements.iterator(_ROWS_AT_ONCE):
        if engagement.stage != Engagement.Stage.CLOSED:
            engagement.battle = None  # its seed would give away the result
        yield engagement


def _turns(campaign: Campaign, seeds: _Seeds, named: _Editions) -> Iterator[Document]:
    for turn in campaign.turns.iterator(1):
        told, then = seeds[turn.line, turn.number], snapshot_of(turn)
        named.maps.add(then["map"])
        named.catalogues.add(then["catalogue"])
        named.packs.add(then.get("pack"))
        yield vars(turn) | {
            "seed_hash": told["hash"],
            "spotting_hash": told["spotting_hash"],
            "seed": told.get("seed", ""),
            "spotting_seed": told.get("spotting_seed", ""),
            "snapshot": {**then, **vars(Position.from_stored(then))},
            "rolls": turn.rolls.all(),
            "pairings": turn.pairings.all(),
        }


def _events(campaign: Campaign) -> Iterator[Document]:
    rows = campaign.events.values().iterator(_ROWS_AT_ONCE)
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        events: dict[int, Document] = {row["sequence"]: {**row, "recipients": []} for row in some}
        told = Event.recipients.through.objects.filter(event__in=events).order_by("seat__number")
        for sequence, seat_id in told.values_list("event_id", "seat_id"):
            events[sequence]["recipients"].append(seat_id)
        yield from events.values()


def _battles(campaign: Campaign, seeds: _Seeds, catalogues: Document) -> Iterator[Document]:
    fought = campaign.engagements.filter(stage=Engagement.Stage.CLOSED).exclude(battle=None)
    rows = fought.values_list("battle", "handed_over_in__line", "handed_over_in__number")
    for battle_id, line, number in rows.iterator(_ROWS_AT_ONCE):
        battle = Battle.objects.get(id=battle_id)
        is_published = "seed" in seeds.get((line, number), {})
        assert battle.report is not None
        yield _input(battle, catalogues) | {
            "id": battle.id,
            "created": battle.created,
            "seeded_in": {"line": line, "number": number} if is_published else None,
            "report": battle.report,
            "checksum": checksum(battle.report),
        }


def _in_progress(engagement: Engagement, catalogues: Document) -> Document | None:
    """Describe the battle that an engagement's players are commanding, without its seed (B4)."""
    if not engagement.commanded_by:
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
    return {**fit, "webp": image}
