"""Who has a cover save (Q5)."""

from typing import NamedTuple

from rulebook.squad.squads import Squad, SquadGame, Trooper
from rulebook.table.geometry.points import Point, distance
from rulebook.table.state.table_units import CONTACT, units_within
from rulebook.table.terrain.ground import Feature, Piece

TOUCHING_COVER = 5


class Shelter(NamedTuple):
    """A piece that shelters a model, and the save that it gives."""

    piece: Piece
    cover: int | None


def shelters_near(game: SquadGame, unit: Squad, at: Point) -> list[Piece]:
    """List the pieces that could shelter the unit if its middle were at `at`, best first."""
    if unit.kind.is_vehicle:
        return []
    reach = unit.radius + unit.base + CONTACT
    near = game.ground.shelters_near(at, reach)
    near = [piece for piece in near if _serves(game, piece, unit, at)] if near else []
    return sorted(near, key=lambda piece: piece.traits.cover or 0) if len(near) > 1 else near


def shelter_at(pieces: list[Piece], at: Point, base: float, *, blast: bool) -> Shelter | None:
    """Return the best shelter that these pieces give a base at `at`.

    Against a `blast`, touching any cover is enough for the usual save (Q5).
    """
    beside = None
    for piece in pieces:
        gap = piece.shape.gap(at)
        if gap <= (base + CONTACT if piece.traits.by_touch else 0):
            return Shelter(piece, piece.traits.cover)
        if blast and gap <= base + CONTACT:
            beside = Shelter(piece, TOUCHING_COVER)
    return beside


def shelter_of(game: SquadGame, unit: Squad, *, blast: bool = False) -> dict[Trooper, Shelter]:
    """Return the shelter of each of a unit's models that has cover."""
    pieces = shelters_near(game, unit, unit.at) if unit.carrier is None else []
    found = {}
    for model in unit.models if pieces else ():
        if shelter := shelter_at(pieces, model.at, unit.base, blast=blast):
            found[model] = shelter
    return found


def usual_cover(game: SquadGame, unit: Squad, at: Point) -> int | None:
    """Estimate a unit's cover save for tactics, from the ground at its middle."""
    if not unit.kind.is_vehicle:
        for piece in game.ground.shelters_at(at):
            if piece.traits.armour is None or _serves(game, piece, unit, at):
                return piece.traits.cover
    return None


def _serves(game: SquadGame, piece: Piece, unit: Squad, at: Point) -> bool:
    """Say whether a piece can shelter this unit.

    Tank traps shelter only infantry (R5), and a bunker the one unit most inside it (Q14).
    """
    if piece.traits.armour is None:
        return True
    if piece.feature is Feature.TANK_TRAP:
        return unit.kind.is_on_foot
    centre = piece.shape.centre
    apart = distance(at, centre)
    for other in units_within(game.all_on_table(), centre, apart):
        nearer = other is not unit and distance(other.at, centre) < apart
        if nearer and piece.shape.contains(other.at):
            return False
    return True
