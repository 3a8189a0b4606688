"""What an engagement becomes if nobody plays it, and the words that say so (C31)."""

from typing import NamedTuple

from campaign.models import Engagement
from rulebook.strategy.engagement import unplayed
from rulebook.strategy.engagement.unplayed import Settlement
from rulebook.strategy.settings import Settings


class Words(NamedTuple):
    """How pages and notices speak of one way to settle a battle."""

    happens: str
    """Follows "If it is not played,"."""

    happens_to_all: str
    """The same, of every battle that is left."""

    command: str
    """Follows "asks you to", and with a capital is a button."""

    proposal: str
    """Follows "Ann proposed"."""


_UNLESS_AVOIDED = ", or dice decide it if its defender avoided it"
WORDS: dict[str, Words] = {
    Settlement.COMPUTER: Words(
        "the computer fights it",
        "the computer fights each battle that has no result",
        "let the computer fight it",
        "that the computer fight",
    ),
    Settlement.DICE: Words(
        "dice decide it",
        "dice decide each battle that has no result",
        "let dice decide it",
        "that dice decide",
    ),
    Settlement.DRAW: Words(
        "it counts as a draw",
        f"each battle that has no result is a draw{_UNLESS_AVOIDED}",
        "call it a draw",
        "a draw",
    ),
    Settlement.VOID: Words(
        "it is void",
        f"each battle that has no result is void{_UNLESS_AVOIDED}",
        "call it off",
        "calling off the battle",
    ),
}


def happens_to_all(settings: Settings) -> str:
    return WORDS[unplayed.settlement(settings)].happens_to_all


def settlement_of(engagement: Engagement, settings: Settings) -> Settlement:
    """Return what the battle would become if it were settled now."""
    if settings.battles == "auto" or any(
        seat.computer for seat in (engagement.mover_seat, engagement.target_seat)
    ):
        return unplayed.fought_without_a_table(settings)
    avoided = unplayed.defender_avoids(
        attacker_came=engagement.mover_seat.is_coming(settings),
        defender_came=engagement.target_seat.is_coming(settings),
        attacker_asked=engagement.mover_seat_id in engagement.play_consents,
    )
    return unplayed.settlement(settings, avoided=avoided)


def is_settled_early(engagement: Engagement) -> bool:
    """Whether the draw left it off the sheet, and its players have not both chosen to play it."""
    return engagement.is_for_the_table and engagement.due is not None


def may_choose_to_play(engagement: Engagement, seat_id: str | None, settings: Settings) -> bool:
    """Whether that choice by this player would change what becomes of the battle."""
    has_chosen = engagement.awaits_choice or seat_id in engagement.play_consents
    if has_chosen or seat_id not in engagement.leader_ids:
        return False
    would_hold_the_hex = settlement_of(engagement, settings) in (Settlement.DRAW, Settlement.VOID)
    attacks = seat_id == engagement.mover_seat_id and engagement.mover_seat.is_coming(settings)
    return is_settled_early(engagement) or (attacks and would_hold_the_hex)
