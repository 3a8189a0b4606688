"""Events of games that are not on the map, of challenges and of gifts."""

from accounts.models import NoticeKind as Kind
from campaign.core.events.base import Announcement, EngagementEvent, Told, stored
from campaign.core.events.ground import HoldingTaken
from campaign.core.game import Game
from campaign.core.wording import say
from campaign.models import Challenge, Seat
from rulebook.hexmap.grid import Hex
from rulebook.strategy.stakes.games import Origin


def stake_title(game: Game, stake: Hex | None) -> str:
    """Name a stake for a sentence: "Vhal (B2)", "100 credits" or "the honour"."""
    if stake:
        return game.board.title(stake)
    credits = game.settings.stake_credits
    return f"{credits:,} credits" if credits else "the honour"


class GameMade(EngagementEvent):
    """The draw or a challenge gave two players a game that is not on the map."""

    type = "game.made"
    title = "You have a game"
    told = Told.FIGHTERS

    game: Game

    def text(self) -> str:
        made = self.engagement
        return say(
            "{} plays {} {}, for {}: {} at {}, {:,} points a side.",
            made.mover_seat,
            made.target_seat,
            "by the draw" if made.origin == Origin.DRAW else "by challenge",
            stake_title(self.game, made.staked_place),
            self.game.mission_name(made.mission),
            self.game.board.title(made.place),
            made.size,
        )


class GameCancelled(EngagementEvent):
    """A game that was not on the map was called off. It counts for nothing."""

    type = "game.cancelled"
    title = "Your game is off"
    told = Told.FIGHTERS

    # It ends the sentence: ", as Ann is not coming".
    why: str

    def text(self) -> str:
        players = self.engagement.mover_seat, self.engagement.target_seat
        return say("The game between {} and {} is off{}.", *players, self.why)


class StakeTaken(HoldingTaken):
    """The wording for a holding that was won in a game, or `forfeited`."""

    forfeited: bool = False

    def text(self) -> str:
        if self.forfeited:
            return say("{} forfeited {} to {}.", self.loser, self.place_title, self.taker)
        return say("{} won the stake, {}, from {}.", self.taker, self.place_title, self.loser)


class HoldingGiven(Announcement):
    """A player gave a holding to another."""

    type = "holding.given"
    title = "You were given a holding"
    told = Told.PLAYER
    headline = True

    place: Hex = stored("hex")
    place_title: str
    receiver: Seat = stored("player")
    giver: Seat = stored()

    def text(self) -> str:
        return say("{} gave {} to {}.", self.giver, self.place_title, self.receiver)


class ChallengeEvent(Announcement):
    """An event of a challenge, which `challenge_notices` tells to its two players."""

    told = Told.SPECIALLY
    kind = Kind.ATTACK

    challenge: Challenge = stored(challenger="challenger_id", player="defender_id")


class ChallengeMade(ChallengeEvent):
    """A player challenged another."""

    type = "challenge.made"
    title = "You are challenged"
    posted_as = Kind.ATTACK

    game: Game

    def text(self) -> str:
        made = self.challenge
        stake = stake_title(self.game, made.staked_place)
        return say("{} challenged {} to a game for {}.", made.challenger, made.defender, stake)


class ChallengeAccepted(ChallengeEvent):
    """A challenge was accepted, by its defender or by default."""

    type = "challenge.accepted"
    title = "The challenge is accepted"

    by_default: bool
    waits_for_the_draw: bool

    def text(self) -> str:
        return say(
            "{}{} accepted the challenge of {}.{}",
            "With no answer given, " if self.by_default else "",
            self.challenge.defender,
            self.challenge.challenger,
            " The next draw pairs them, if both are free." if self.waits_for_the_draw else "",
        )


class ChallengeDeclined(ChallengeEvent):
    """A challenge was declined. Its `status` says whether that forfeited the stake."""

    type = "challenge.declined"
    title = "The challenge is declined"

    status: str = stored()
    # The credits that it cost, where no holding was forfeited.
    fine: int = 0

    def text(self) -> str:
        fine = f", and forfeits up to {self.fine:,} credits" if self.fine else ""
        declined = self.challenge
        return say(
            "{} declined the challenge of {}{}.", declined.defender, declined.challenger, fine
        )


class ChallengeWithdrawn(ChallengeEvent):
    """A player withdrew their challenge."""

    type = "challenge.withdrawn"
    title = "The challenge is withdrawn"

    def text(self) -> str:
        players = self.challenge.challenger, self.challenge.defender
        return say("{} withdrew the challenge to {}.", *players)


class ChallengeLapsed(ChallengeEvent):
    """A challenge ended with no game, and cost nobody anything."""

    type = "challenge.lapsed"
    title = "The challenge has lapsed"

    # It ends the sentence: "it was not answered in time".
    why: str

    def text(self) -> str:
        players = self.challenge.challenger, self.challenge.defender
        return say("The challenge of {} to {} lapsed, as {}.", *players, self.why)
