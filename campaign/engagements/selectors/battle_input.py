"""Turn an engagement into the Battle that is fought, by a worker or on a real table."""

import zlib

from campaign.core.game import Game, edition
from campaign.models import Army, Engagement, Seat
from campaign.models.json_types import StoredForce
from campaign.state.documents.armies import ArmyDocument
from rulebook.battle import read_battle
from rulebook.battle.document import Battle
from rulebook.packs.play.bonuses import with_points
from rulebook.refusal import NotNow
from rulebook.schema import Document


def require_battle_system(game: Game) -> None:
    """Refuse what only a battle system can give: a forecast, set-up dice or a tally (C29)."""
    if not game.settings.computer_can_fight:
        detail = "This campaign plays the club's own game, whose rules Hexfront does not know."
        raise NotNow("own_game", detail, rule="C29")


def roles(engagement: Engagement) -> dict[str, Army]:
    """The attacker and the defender, in that order. The mission must be settled."""
    attacks = (
        engagement.mover if engagement.attacker_id == engagement.mover_id else engagement.target
    )
    return {"attacker": attacks, "defender": engagement.opponent_of(attacks)}


def battle_document(game: Game, engagement: Engagement, *, with_bonuses: bool = False) -> Document:
    """The Battle's input document, without its seed and catalogue.

    At a table, the players see to a pack's bonuses themselves.
    """
    sides = {role: _side(engagement, army) for role, army in roles(engagement).items()}
    defender = roles(engagement)["defender"].seat
    sides["defender"] |= chosen_sentries(game, defender.sentries)
    for role, army in roles(engagement).items() if with_bonuses and engagement.bonuses else ():
        fielded = engagement.points_with_bonuses
        points = [fielded[id_] for id_ in engagement.armies_with(army.id)]
        sides[role] = with_points(sides[role], points)
    return {
        "system": game.settings.system,
        "mission": engagement.mission,
        "terrain": game.board.terrain(engagement.place).value,
        "landing": engagement.amphibious,
        **sides,
    }


def chosen_sentries(game: Game, profile: str) -> Document:
    """A side's key for a player's choice of sentries, unless the GM has since taken those away."""
    return (
        {"sentries": profile}
        if profile and profile in game.catalogue.rules.sentry_choices()
        else {}
    )


def role_of(engagement: Engagement, seat: Seat | None) -> str | None:
    """Whether a seat plays for the attacker or the defender, if it plays at all."""
    if seat is None or seat.id not in engagement.seat_ids:
        return None
    return "attacker" if engagement.leader_for(seat.id).id == engagement.attacker_id else "defender"


def _side(engagement: Engagement, leader: Army) -> Document:
    side, *allies = (
        army_document(engagement.forces[army.id])
        | ({"faction": army.seat.faction} if army.seat.faction else {})
        for army in engagement.all_armies
        if engagement.leader_of(army.id) == leader.id
    )
    return {**side, "allies": allies} if allies else side


def army_document(force: StoredForce | ArmyDocument) -> Document:
    """An army as a Battle takes it: its list or, with none, its points, mobility and scouts."""
    if force["units"]:
        return {"name": force["name"], "units": force["units"]}
    return {
        "name": force["name"],
        "points": force["points"],
        "mobility": force["mobility"],
        "scouts": force["scouts"],
    }


def tabletop_battle(game: Game, engagement: Engagement) -> Battle:
    """The Battle for a game on a real table.

    Its seed only suggests terrain, so it is fixed, and tells nothing of the campaign's dice.
    """
    require_battle_system(game)
    seed, catalogue = zlib.crc32(engagement.id.encode()), edition(game.campaign.catalogue_id)
    return read_battle({**battle_document(game, engagement), "seed": seed, "catalogue": catalogue})
