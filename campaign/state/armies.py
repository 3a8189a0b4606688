"""Finds armies, and describes one at each level of knowledge (C10)."""

from collections.abc import Callable, Mapping
from functools import cache
from operator import attrgetter
from typing import Any, NotRequired, cast, get_args, get_origin, get_type_hints

from campaign.core.game import Game
from campaign.core.viewer import Viewer
from campaign.models import Army, Campaign
from campaign.state.documents.answers import ListDocument
from campaign.state.documents.armies import ArmyDocument, SightingDocument
from campaign.state.documents.engagements import ForceDocument
from rulebook.armies import lists
from rulebook.armies.campaign_catalogue import CampaignCatalogue
from rulebook.refusal import Missing, NotNow
from rulebook.strategy.army_costs import extras_price
from rulebook.strategy.fog import Knowledge

# The keys of an `ArmyDocument` that are not simply the `Army` attribute of the same name.
_COMPUTED: dict[str, Callable[[Army], object]] = {
    "player": attrgetter("seat_id"),
    "hex": lambda army: str(place) if (place := army.place) else None,
    "engagement": attrgetter("engagement_id"),
}


def find(campaign: Campaign, army_id: str) -> Army:
    """Find an army that has not been removed, whatever the fog."""
    armies = campaign.armies.findable().select_related("seat")
    army = armies.filter(id=army_id).first()
    if army is None:
        raise Missing
    return army


def find_known(viewer: Viewer, army_id: str) -> Army:
    """Find an army that the viewer knows of. One that the fog hides is not there (C11)."""
    army = find(viewer.campaign, army_id)
    if not viewer.sight.of(army):
        raise Missing
    return army


def check_on_the_map(army: Army) -> None:
    if army.status == Army.Status.SCATTERED and army.arrives_at:
        detail = f"{army.name} is on its way, and arrives when the next turn begins."
        raise NotNow("scattered", detail, rule="C34")
    if army.status == Army.Status.SCATTERED:
        detail = f"{army.name} is scattered, and forms again when the next turn begins."
        raise NotNow("scattered", detail, rule="C15")
    if army.status == Army.Status.GONE:
        raise NotNow("gone", f"{army.name} is gone.", rule="C14")


def describe(army: Army, known: Knowledge) -> ArmyDocument:
    """Describe an army with the keys that `ArmyDocument` shows at this level of knowledge."""
    document = {key: value_of(army) for key, value_of in _keys_shown_at(known)}
    for key in ("order", "plan"):
        if not document.get(key):
            document.pop(key, None)
    if not (army.arrives_at and army.status == Army.Status.SCATTERED):
        document.pop("arrives_at", None)
    return cast(ArmyDocument, document)


@cache
def _keys_shown_at(known: Knowledge) -> list[tuple[str, Callable[[Army], object]]]:
    """List the keys that are shown, each with its getter. One that names no level is hidden."""
    shown = []
    for key, hint in get_type_hints(ArmyDocument, include_extras=True).items():
        annotated = get_args(hint)[0] if get_origin(hint) is NotRequired else hint
        levels = get_args(annotated)[1:]
        if any(isinstance(level, Knowledge) and known >= level for level in levels):
            shown.append((key, _COMPUTED.get(key, attrgetter(key))))
    return shown


def last_seen(row: Mapping[str, Any]) -> SightingDocument:
    """Describe a sighting, from its columns."""
    return {
        "army": row["army_id"],
        "player": row["seat_id"],
        "hex": row["hex"],
        "points": row["points"],
        "turn": row["turn"],
    }


def force(army: Army) -> ForceDocument:
    """Describe what an army takes into battle."""
    return {
        "name": army.name,
        "points": army.points,
        "mobility": army.mobility,
        "scouts": army.scouts,
        "units": army.units,
    }


def price_list(game: Game, units: object) -> ListDocument:
    listed = price_list_by(game.catalogue, units)
    mounted = listed["mobility"] == "mounted"
    army = Army(points=listed["points"], mounted=mounted, scouts=listed["scouts"])
    extras = extras_price([army], game.settings)
    return {**listed, "extras": extras} if extras else listed


def price_list_by(catalogue: CampaignCatalogue, units: object) -> ListDocument:
    """Work out what a list would cost, and how it would march. Nothing is stored."""
    read = lists.read_units(units, catalogue)
    mobility = lists.mobility(read)
    return {
        "points": sum(unit.points for unit in read),
        "mobility": "mounted" if mobility.mounted else "foot",
        "reason": mobility.reason,
        "scouts": lists.has_scouts(read),
        "units": lists.write_units(read),
        "fights_as": ["" if unit.profile else catalogue.rules.describe(unit) for unit in read],
    }
