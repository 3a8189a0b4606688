"""Describes the offers that wait for a player. Nobody else knows of them (P11)."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from campaign.core.game import Game
from campaign.core.viewer import Viewer
from campaign.core.wording import say
from campaign.models import Campaign, Offer
from campaign.state.documents.state import ActionOfferDocument
from rulebook.hexmap.grid import Hex
from rulebook.packs.play.offers import TURNS_TO_ANSWER


def waiting(viewer: Viewer, own: Iterable[Offer] | None = None) -> list[ActionOfferDocument] | None:
    """List the viewer's offers, oldest first. None, if their pack can make none.

    `own` saves reading their seat's rows.
    """
    pack = viewer.game.pack
    if not (pack and pack.analysis.offered and viewer.seat):
        return None
    offers = viewer.seat.offers.all() if own is None else own
    return [describe(each, viewer.game) for each in offers if each.action in pack.analysis.offered]


def describe(offer: Offer, game: Game) -> ActionOfferDocument:
    assert game.pack is not None
    return {
        "id": offer.id,
        "action": offer.action,
        "name": game.pack.actions[offer.action].name,
        "cause": offer.cause,
        "text": what_to_do(offer, game),
        "default": "take" if offer.taken_by_default else "decline",
        "due": due(offer, game.campaign),
        "last_turn": offer.turn + TURNS_TO_ANSWER,
    }


def due(offer: Offer, campaign: Campaign) -> datetime | None:
    """When an offer takes its default: as its time runs out, or as its last turn ends."""
    if campaign.status == Campaign.Status.PAUSED:
        return None
    is_last_turn = campaign.turn >= offer.turn + TURNS_TO_ANSWER
    turn_ends = campaign.deadline if is_last_turn else None
    return min(filter(None, [offer.due, turn_ends]), default=None)


def what_to_do(offer: Offer, game: Game) -> str:
    """Say where an offer comes from, and what happens if it is not answered."""
    assert game.pack is not None
    default = "it lapses, and costs you nothing"
    if offer.taken_by_default:
        has_target = game.pack.actions[offer.action].target is not None
        default = "it is taken for you" + (", on its cheapest target" if has_target else "")
    text = say("From \u201c{}\u201d", offer.cause)
    for circumstance in _circumstances(offer, game):
        text = say("{}, {}", text, circumstance)
    return say("{}. With no answer {}.", text, default)


def _circumstances(offer: Offer, game: Game) -> Iterator[str]:
    context = offer.context
    if opponent := "opponent" in context and (
        game.campaign.seats.filter(id=context["opponent"]).first()
    ):
        yield say("against {}" if "here" in context else "by {}", opponent)
    if "here" in context and (place := Hex.named(context["here"])) in game.board:
        yield f"at {game.board.title(place)}"
