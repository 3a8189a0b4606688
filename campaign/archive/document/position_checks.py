"""Checks that a position in an export is one that play could have led to."""

from collections import Counter
from collections.abc import Hashable, Iterable

from campaign.archive.document.positions import Position
from campaign.models import Army, Engagement
from campaign.models.json_types import StoredClaim
from rulebook import limits
from rulebook.armies.campaign_catalogue import CampaignCatalogue
from rulebook.armies.lists import read_units, write_units
from rulebook.armies.units import StoredUnit
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex
from rulebook.packs.limits import OPEN_OFFERS
from rulebook.refusal import Malformed, TooLarge
from rulebook.schema import path

Stage = Engagement.Stage
SURVIVING = (Army.Status.ACTIVE, Army.Status.SCATTERED)


def require(holds: object, field: str, problem: str) -> None:
    """Refuse the export as inconsistent unless `holds` is true."""
    if not holds:
        raise Malformed(field, problem, code="inconsistent")


def require_unique(keys: Iterable[Hashable], field: str, what: str) -> None:
    require(all(count == 1 for count in Counter(keys).values()), field, f"Two have one {what}.")


def check(position: Position, board: Board, catalogue: CampaignCatalogue, field: str) -> None:
    """Refuse a position whose parts disagree with each other, the map or the catalogue."""
    seats = _check_seats(position, board, path(field, "players"))
    _check_armies(position, seats, board, catalogue, path(field, "armies"))
    name = path(field, "holdings")
    require_unique((holding.hex for holding in position.holdings), name, "hex")
    for at, holding in enumerate(position.holdings):
        require(holding.place in board.ownable, path(name, at), f"{holding.hex} is no holding.")
        require(holding.seat_id in seats, path(name, at), "Its player is not in the campaign.")
    seen = ((sighting.army_id, sighting.side) for sighting in position.sightings)
    require_unique(seen, path(field, "sightings"), "army and side")
    require_unique((each.side for each in position.surveys), path(field, "surveys"), "side")
    waiting = Counter(offer.seat_id for offer in position.offers)
    name = path(field, "offers")
    require(waiting.keys() <= seats, name, "An offer's player is not in the campaign.")
    require(max(waiting.values(), default=0) <= OPEN_OFFERS, name, "A player has too many.")

    name = path(field, "engagements")
    require_unique((each.id for each in position.engagements), name, "id")
    require_unique((each.ordinal for each in position.engagements), name, "ordinal")
    armies = {army.id: army for army in position.armies}
    for at, engagement in enumerate(position.engagements):
        _check_records(engagement, path(name, at))
        if engagement.stage != Stage.CLOSED:
            _check_open(engagement, armies, board, catalogue, path(name, at))


def _check_seats(position: Position, board: Board, field: str) -> set[str]:
    """Check the seats, and return the ids of those that are in the campaign."""
    require_unique((seat.id for seat in position.seats), field, "id")
    for at, seat in enumerate(position.seats):
        on_land = seat.removed or board.is_land(seat.home_hex)
        require(on_land, path(path(field, at), "home"), f"{seat.home} is not land.")
    present = {seat.id for seat in position.seats if not seat.removed}
    if len(present) > limits.PLAYERS:
        raise TooLarge("campaign_full", f"A campaign has at most {limits.PLAYERS} players.")
    return present


def _check_armies(
    position: Position, seats: set[str], board: Board, catalogue: CampaignCatalogue, field: str
) -> None:
    surviving = [army for army in position.armies if army.status in SURVIVING]
    if len(surviving) > limits.ARMIES:
        raise TooLarge("too_many_armies", f"A campaign has at most {limits.ARMIES:,} armies.")
    require_unique((army.id for army in position.armies), field, "id")
    require_unique((unit["id"] for army in surviving for unit in army.units), field, "unit id")
    fighting = {
        army_id: engagement.id
        for engagement in position.engagements
        if engagement.stage != Stage.CLOSED and engagement.on_the_map
        for leader in (engagement.mover_id, engagement.target_id)
        for army_id in engagement.armies_with(leader)
    }
    for at, army in enumerate(position.armies):
        name, active = path(field, at), army.status == Army.Status.ACTIVE
        require(
            active == bool(army.place), name, "An army has a hex if, and only if, it is active."
        )
        require(army.place is None or army.place in board, name, f"{army.place} is off the map.")
        engaged = army.engagement_id == fighting.get(army.id)
        require(engaged, name, "It and the open engagements disagree on whether it is in one.")
        if army.status in SURVIVING:
            require(army.seat_id in seats, name, "Its player is not in the campaign.")
            _check_list(army.units, army.points, catalogue, name)
    stands = {(army.place, army.engagement_id or army.id) for army in surviving if army.place}
    require_unique((place for place, _ in stands), field, "hex, and are not engaged together")


def _check_list(
    units: list[StoredUnit], points: int, catalogue: CampaignCatalogue, field: str
) -> None:
    if not units:
        return
    name = path(field, "units")
    read = read_units(units, catalogue, name)
    require(write_units(read) == units, name, "This is not the list that the catalogue makes it.")
    total = sum(unit.points for unit in read)
    require(points == total, path(field, "points"), f"Its list comes to {total:,}.")


def _check_records(engagement: Engagement, field: str) -> None:
    """Check that an engagement's records are whole, and name only its own armies and players."""
    armies, seats = {engagement.mover_id, engagement.target_id}, set(engagement.seat_ids)
    has_two = len(armies) == len(set(engagement.leader_ids)) == 2
    require(has_two, field, "It needs two armies, of two players.")
    _check_allies(engagement, field)
    allies = {ally["army"] for ally in engagement.allies}
    has_terms = bool(engagement.size and engagement.mission)
    fits = not (engagement.stake or engagement.size) if engagement.on_the_map else has_terms
    require(fits, field, "A game off the map, and no other, has a size and may have a stake.")
    closed, result = engagement.stage == Stage.CLOSED, engagement.result
    require(closed == bool(result), field, "It has a result if, and only if, it is closed.")
    settled = {bool(engagement.mission), bool(engagement.attacker_id), bool(engagement.forces)}
    require(len(settled) == 1, field, "Its mission, attacker and forces are settled together.")
    require(
        not engagement.forces or engagement.forces.keys() == armies | allies,
        field,
        "It lacks a force.",
    )

    named = {engagement.attacker_id, *(roll["army"] for roll in engagement.rolls)}
    players: set[str | None] = {
        *engagement.city_fight_consents,
        *engagement.auto_resolve_consents,
        *engagement.command_consents,
    }
    players |= {part["by"] for part in (engagement.report, engagement.dispute) if part}
    verdicts: list[StoredClaim] = []
    if engagement.report:
        verdicts.append(engagement.report)
        named |= set(engagement.report["wiped_out"]) - allies
    while result:
        won = result["outcome"] == "victory"
        require(
            won == bool(result["winner"]), field, "A victory, and no other result, has a winner."
        )
        verdicts.append(result)
        players |= result["rewards"].keys()
        result = result["correction"]["of"] if "correction" in result else None
    for verdict in verdicts:
        named |= {verdict["winner"], *verdict["victory_points"]}
    require(named <= {None, *armies}, field, "It names an army that was not in it.")
    require(players <= {None, *seats}, field, "It names a player who was not in it.")


def _check_allies(engagement: Engagement, field: str) -> None:
    leaders, (movers, targets) = (
        [engagement.mover_id, engagement.target_id],
        engagement.player_ids_by_side,
    )
    require_unique([*leaders, *(ally["army"] for ally in engagement.allies)], field, "army")
    require(not set(movers) & set(targets), field, "A player is on both of its sides.")
    for ally in engagement.allies:
        fits = ally["helps"] in leaders and ally["from_map"] == engagement.on_the_map
        require(fits and engagement.forces, field, "It has an ally that could not have joined it.")


def _check_open(
    engagement: Engagement,
    armies: dict[str, Army],
    board: Board,
    catalogue: CampaignCatalogue,
    field: str,
) -> None:
    came_from, stage = Hex.named(engagement.came_from), engagement.stage
    require(board.is_land(engagement.place), field, f"{engagement.hex} is not land.")
    beside = not engagement.holds_ground or board.layout.distance(came_from, engagement.place) == 1
    require(beside, field, f"{came_from} is not beside {engagement.hex}.")
    require(not engagement.abandoned, field, "An abandoned engagement must be closed.")
    movers_place = came_from if engagement.arranged else engagement.place
    for army_id, seat_id, place in (
        (engagement.mover_id, engagement.mover_seat_id, movers_place),
        (engagement.target_id, engagement.target_seat_id, engagement.place),
    ):
        army = armies.get(army_id)
        if engagement.on_the_map:
            expected = (engagement.id, seat_id, place)
            is_there = army and (army.engagement_id, army.seat_id, army.place) == expected
        else:
            is_there = army and (army.seat_id, army.status) == (seat_id, Army.Status.OFF_MAP)
        require(is_there, field, "One of its armies is elsewhere, or is another player's.")

    for ally in engagement.allies:
        army = armies.get(ally["army"])
        status = Army.Status.ACTIVE if ally["from_map"] else Army.Status.OFF_MAP
        is_there = army and (army.seat_id, army.status) == (ally["player"], status)
        require(is_there, field, "One of its allies is elsewhere, or is another player's.")

    spotted = (engagement.mover_has_spotted, engagement.target_has_spotted)
    needs: dict[str, object] = {
        Stage.DISENGAGE: not engagement.mission,
        Stage.MISSION: engagement.cell and set(spotted) == {True, False} and not engagement.mission,
        Stage.CONFIRM: engagement.mission and engagement.report,
        Stage.DISPUTED: engagement.mission and engagement.dispute,
    }
    require(needs.get(stage, engagement.mission), field, f"It cannot be at the stage {stage}.")
    offered = engagement.cell["missions"] if engagement.cell and stage == Stage.MISSION else []
    missions = {engagement.mission, *offered} - {""}
    require(missions <= catalogue.ever_known.keys(), field, "The catalogue lacks its mission.")
    for force in engagement.forces.values():
        read_units(force["units"], catalogue, path(field, "forces"))
