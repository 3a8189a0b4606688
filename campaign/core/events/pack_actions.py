"""Events of a pack's actions and offers. Only their player reads them, and the GM (P11)."""

from campaign.core.events.base import Audience, EventType, Told, only, stored
from campaign.core.wording import say
from campaign.models import Offer, Seat


class _OwnChoice(EventType):
    """An event of one player's action. What the action changed is logged by itself."""

    player: Seat = stored()
    action: str = stored()
    name: str

    def audience(self, fog: str) -> Audience:
        return only(self.player.id)


class ActionTaken(_OwnChoice):
    """A player took one of the pack's actions, or an offer that nobody answered did so."""

    type = "action.taken"
    title = "An offer was taken for you"
    told = Told.PLAYER

    target: str | None = stored()
    target_name: str
    by_default: bool = False

    def text(self) -> str:
        return say(
            "{}{} chose \u201c{}\u201d{}.",
            "With no answer given, " if self.by_default else "",
            self.player,
            self.name,
            self.target_name and say(": {}", self.target_name),
        )


class OfferMade(_OwnChoice):
    """A rule of the pack offered a player an action."""

    type = "offer.made"
    title = "You have a choice to make"
    told = Told.SPECIALLY

    offer: Offer = stored()

    def text(self) -> str:
        return say("{}: {} may choose \u201c{}\u201d.", self.offer.cause, self.player, self.name)


class OfferDeclined(_OwnChoice):
    """A player declined an offered action."""

    type = "offer.declined"
    title = "An offer is declined"
    told = Told.NOBODY

    def text(self) -> str:
        return say("{} declined \u201c{}\u201d.", self.player, self.name)


class OfferLapsed(_OwnChoice):
    """An offer ended with no answer, and nothing was done."""

    type = "offer.lapsed"
    title = "An offer has lapsed"
    told = Told.PLAYER

    # One or more sentences.
    why: str
    # The action has left the pack, so `name` is that of the rule that offered it.
    from_rule: bool = False

    def text(self) -> str:
        offer = f"The offer {'from' if self.from_rule else 'of'}"
        return say("{} \u201c{}\u201d to {} lapsed. {}", offer, self.name, self.player, self.why)
