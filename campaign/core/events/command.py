"""Events of a battle that its players command in the browser (C36)."""

from campaign.core.events.base import EngagementEvent, Told, stored
from campaign.core.wording import say, together
from campaign.models import Seat
from rulebook.hexmap.board import Board


class EngagementAwaitsChoice(EngagementEvent):
    """A battle for the computer first waits for its players to choose to command it."""

    type = "engagement.awaits_choice"
    title = "You may command your battle"
    told = Told.FIGHTERS

    board: Board

    def text(self) -> str:
        where = self.board.title(self.engagement.place)
        return f"The battle at {where} waits to hear if its players will command it."


class EngagementCommanded(EngagementEvent):
    """A battle began in the browser, under its players' command."""

    type = "engagement.commanded"
    title = "Your battle has begun"
    told = Told.FIGHTERS

    commanders: list[Seat]
    board: Board

    def text(self) -> str:
        where = self.board.title(self.engagement.place)
        return say("The battle at {} is commanded by {}.", where, together(self.commanders))


class EngagementStepMissed(EngagementEvent):
    """A commander's time ran out, so the computer took the step or, `for_good`, all the rest."""

    type = "engagement.step_missed"
    title = "Time ran out in a battle"
    told = Told.FIGHTERS

    player: Seat = stored()
    for_good: bool = stored()
    board: Board

    def text(self) -> str:
        taken = "finishes the battle" if self.for_good else "took one step of the battle"
        where = self.board.title(self.engagement.place)
        return say(
            "Time ran out for {}, so the computer {} at {} for them.", self.player, taken, where
        )
