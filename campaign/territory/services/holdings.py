"""Taking holdings, and the GM's corrections of who holds what (C1)."""

from collections import defaultdict

from campaign.core.events.ground import GmSetHiddenOwner, GmSetHolder, GroundTaken, HoldingTaken
from campaign.core.game import Game
from campaign.core.locking import Caller, Change, lock_campaign
from campaign.models import Holding, Seat
from campaign.models.seat import side_of
from campaign.previews.recording import recorded
from campaign.territory.services import surveys
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Illegal, Malformed, NotYours
from rulebook.strategy.stakes.stakes import why_not_ownable


def take(change: Change, place: Hex, seat: Seat) -> str | None:
    """Give the seat the hex, if an army takes it and its side lacks it. Return public news."""
    if not change.game.is_taken_by_entering(place):
        return None
    owner = Holding.owner_of(change.campaign, place)
    if owner and side_of(*owner) == seat.side:
        return None
    loser = Seat.objects.get(id=owner[0]) if owner else None
    Holding.give(change.campaign, place, seat)
    change.pack_work.ground_taken.append((place, loser.id if loser else None, seat.id))
    title = change.game.board.title(place)
    if place in change.game.board.holdings:
        return change.log.add(HoldingTaken(place=place, place_title=title, taker=seat, loser=loser))
    surveys.note_losses(change, [(place, loser.id if loser else None, seat.id)])
    news = change.log.add(GroundTaken(place=place, place_title=title, taker=seat, loser=loser))
    return None if change.game.hides_ground else news


def give_home(change: Change, seat: Seat) -> None:
    """Give a latecomer their home, if it can be owned and nobody has taken it."""
    if seat.home_hex in change.game.board.ownable:
        first = {"seat": seat, "taken_in_turn": change.campaign.turn}
        Holding.objects.get_or_create(campaign=change.campaign, hex=seat.home, defaults=first)


def holders(game: Game) -> dict[Hex, str]:
    """The side of each city, sprawl and port that is held."""
    places = game.board.holdings_by_name
    rows = game.campaign.holdings.values_list("hex", "seat_id", "seat__team")
    return {places[name]: side_of(seat, team) for name, seat, team in rows if name in places}


def held_by_seat(game: Game) -> defaultdict[str, dict[Hex, int]]:
    """Each seat's cities, sprawl and ports, with the turns in which it took them."""
    by_seat: defaultdict[str, dict[Hex, int]] = defaultdict(dict)
    for place, seat_id, taken_in_turn in game.campaign.holdings.proper(game.board):
        by_seat[seat_id][place] = taken_in_turn
    return by_seat


def set_holder(
    caller: Caller, campaign_id: str, place: Hex, *, player: str | None, reason: str = ""
) -> None:
    """Set a holding's holder as the GM. It scores at this turn's end as if it had been held."""
    with lock_campaign(campaign_id, caller) as change, recorded(change):
        change.require_gm()
        change.require_not_ended()
        campaign, title = change.campaign, change.game.board.title(place)
        if place not in change.game.board.ownable:
            raise Illegal("not_a_holding", why_not_ownable(place, change.game.board), rule="C1")
        is_hidden = change.game.hides_ground and place not in change.game.board.holdings
        if is_hidden and not change.viewer.sees_all:
            detail = "Open the full view first: the other players would not see this change."
            raise NotYours("full_view_needed", detail, rule="C12")
        held = campaign.holdings.filter(hex=str(place)).select_related("seat").first()
        campaign.holdings.filter(hex=str(place)).delete()
        holder = None if player is None else named_seat(change, player)
        if holder:
            Holding.objects.create(campaign=campaign, hex=str(place), seat=holder, taken_in_turn=0)
        former = held.seat if held else None
        surveys.note_losses(change, [(place, former.id if former else None, player)])
        announced = GmSetHiddenOwner if is_hidden else GmSetHolder
        change.log.add(
            announced(place=place, place_title=title, holder=holder, former=former, reason=reason)
        )


def named_seat(change: Change, player: str) -> Seat:
    """The seat that a request's `player` field names."""
    seat = change.campaign.seats.present().filter(id=player).first()
    if seat is None:
        raise Malformed("player", "There is no such player in this campaign.")
    return seat
