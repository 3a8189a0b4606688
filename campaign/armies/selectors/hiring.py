"""What a band would cost its owner, and what else they could hire. Nothing is stored."""

from typing_extensions import TypedDict

from campaign.core import army_lists
from campaign.core.game import Game
from campaign.core.viewer import Viewer
from campaign.models import Army, Campaign
from campaign.state.documents.armies import ArmyDocument
from rulebook.armies import lists
from rulebook.armies.system.hiring_document import HiringDocument
from rulebook.armies.units import StoredUnit
from rulebook.refusal import Illegal, NotNow, NotYours
from rulebook.strategy import army_costs, mustering


class ObjectionDocument(TypedDict):
    """The refusal that saving the band would get."""

    code: str
    detail: str
    rule: str | None


class QuoteDocument(HiringDocument):
    """A band's price. `cost` is what saving it takes from `credits`, barring an `objection`."""

    units: list[StoredUnit]
    points: int
    cost: int
    credits: int
    credits_left: int
    victories: int
    objection: ObjectionDocument | None


def has_hiring(game: Game) -> bool:
    """Whether the campaign's armies are hired fighter by fighter, as warbands are."""
    return game.catalogue.rules.hiring((), 0) is not None


def describe(game: Game, units: object, victories: int = 0) -> HiringDocument:
    """Describe a band, and what a player with that many victories could add to it."""
    hiring = game.catalogue.rules.hiring(lists.read_units(units, game.catalogue), victories)
    if hiring is None:
        raise NotNow("no_hiring", "This campaign's armies are built as lists, and not hired.")
    return hiring


def quote(viewer: Viewer, units: object, army: ArmyDocument | None = None) -> QuoteDocument:
    """Price a new band of the viewer's, or one in place of the list of `army`."""
    seat, rules = viewer.seat, viewer.game.catalogue.rules
    if seat is None:
        raise NotYours("no_seat", "You have no seat. A GM places armies from the GM desk.")
    if army and army["player"] != seat.id:
        raise NotYours("not_your_army", "Only its own player hires for a band.")
    hiring = describe(viewer.game, units, seat.victories)
    read = lists.read_units(units, viewer.game.catalogue)
    before = lists.read_units(army["units"] if army else [], viewer.game.catalogue)
    points, was = sum(unit.points for unit in read), army["points"] if army else None
    settings, band, old_band = viewer.game.settings, Army(), Army()
    army_lists.set_units(band, read)
    army_lists.set_units(old_band, before)
    old_band.points = was or 0
    bill = army_costs.bill([old_band], [band], settings)
    started = viewer.campaign.status != Campaign.Status.LOBBY
    waits = army_costs.refund_waits(settings, started=started, disbands=False)
    cost = bill.to_pay - (0 if waits else bill.refund)
    objection: ObjectionDocument | None = None
    try:
        rules.check_hiring(read, before, seat.victories)
        mustering.check_size(points, settings, was=was)
        army_costs.check_affordable(bill, seat.credits + bill.to_pay - cost)
        may_add = army_costs.points_left_to_add(seat.points_added, viewer.campaign.turn, settings)
        army_costs.check_points_added(bill.points, may_add)
    except Illegal as refusal:
        objection = {"code": refusal.code, "detail": refusal.detail, "rule": refusal.rule}
    left = seat.credits - cost
    for offer in hiring["offers"]:
        if not offer["barred"] and offer["points"] > left:
            offer["barred"] = f"You are {offer['points'] - left:,} credits short."
    return {
        **hiring,
        "units": lists.write_units(rules.carry_over_records(read, before, lambda: "")),
        "points": points,
        "cost": cost,
        "credits": seat.credits,
        "credits_left": left,
        "victories": seat.victories,
        "objection": objection,
    }
