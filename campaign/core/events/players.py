"""Events of a player's seat and credits."""

from accounts.models import NoticeKind as Kind
from campaign.core.events.base import (
    EVERYONE,
    GM_ONLY,
    Announcement,
    Audience,
    EventType,
    GmChange,
    Told,
    only,
    stored,
    with_reason,
)
from campaign.core.wording import mention, say
from campaign.models import Application, Seat
from rulebook.schema import Document
from rulebook.strategy.waiting import TURNS_MISSED_WHEN_ABSENT


class PlayerApplied(EventType):
    """A newcomer asked to join after the start."""

    type = "player.applied"
    title = "A newcomer waits for your answer"
    told = Told.SPECIALLY
    kind = Kind.GM

    application: Application = stored()

    def text(self) -> str:
        return say("{} asks to join.", self.application)

    def audience(self, fog: str) -> Audience:
        return GM_ONLY


class PlayerJoined(Announcement):
    """A person or the computer took a new seat."""

    type = "player.joined"
    title = "A player joined"
    told = Told.SPECIALLY
    headline = True

    player: Seat = stored()
    is_gm: bool

    def text(self) -> str:
        seat = self.player
        who = ", the computer," if seat.computer else ", the GM," if self.is_gm else ""
        return say("{}{} joined{}.", seat, who, f" in team {seat.team}" if seat.team else "")


class SeatFieldEvent(EventType):
    """A change to one field of a seat, whose new value is in the data under the field's name."""

    player: Seat = stored()
    was_called: str
    field: str
    reason: str = stored()

    def former_name(self) -> str:
        return mention(self.player, self.was_called)

    def value(self) -> str | int:
        return mention(self.player) if self.field == "name" else getattr(self.player, self.field)

    def value_in_words(self) -> str:
        value = self.value()
        return f"{value:,}" if isinstance(value, int) else value or "none"

    def data(self) -> Document:
        return {"player": self.player.id, self.field: self.value()} | super().data()

    def audience(self, fog: str) -> Audience:
        return only(self.player.id) if self.field == "credits" else EVERYONE


class PlayerChanged(SeatFieldEvent):
    """A player changed their name, faction or sentries. One event has one of these."""

    type = "player.changed"
    title = "A player changed their name or faction"
    told = Told.NOBODY
    extra_keys = ("name", "faction", "sentries")

    def text(self) -> str:
        return say("{} changed {} to {}.", self.former_name(), self.field, self.value_in_words())


class PlayerHandedOver(Announcement):
    """A seat went to another person, or to the computer."""

    type = "player.handed_over"
    title = "A seat changed hands"
    told = Told.SPECIALLY

    player: Seat = stored()
    # False where the new player opened the seat's own invitation.
    given_by_gm: bool
    to_a_gm: bool
    reason: str

    def text(self) -> str:
        text = say("{} has a new player.", self.player)
        if self.given_by_gm:
            to = "the computer" if self.player.computer else "a new player"
            text = with_reason(say("The GM gave {} to {}.", self.player, to), self.reason)
        return say("{} It is the GM.", text) if self.to_a_gm else text


class PlayerLeft(Announcement):
    """A person left the campaign, or deleted their account."""

    type = "player.left"
    title = "A player left"
    told = Told.SPECIALLY

    player: Seat = stored()

    def text(self) -> str:
        return say("The player of {} has left the campaign.", self.player)


class PlayerLeftLobby(PlayerLeft):
    """The wording for a player who left before the start."""

    def text(self) -> str:
        return say(
            "{} left before the start, so their home and their name are free again.", self.player
        )


class PlayerDeletedAccount(PlayerLeft):
    """The wording for a player who deleted their account."""

    def text(self) -> str:
        return say("The player of {} has deleted their account.", self.player)


class PlayerMissedTurn(EventType):
    """A player did nothing in a turn."""

    type = "player.missed_turn"
    title = "You missed a turn"
    told = Told.PLAYER
    kind = Kind.ABSENT

    player: Seat = stored()
    turn: int

    def text(self) -> str:
        return say(
            "{} did nothing in turn {}. Whoever misses {} turns in a row is no longer waited for. "
            "Pressing Ready is enough.",
            self.player,
            self.turn,
            TURNS_MISSED_WHEN_ABSENT,
        )

    def audience(self, fog: str) -> Audience:
        return only(self.player.id)


class PlayerAbsent(Announcement):
    """A player has missed so many turns that no turn waits for them."""

    type = "player.absent"
    title = "You are marked absent"
    told = Told.PLAYER
    kind = Kind.ABSENT
    headline = True

    player: Seat = stored()

    def text(self) -> str:
        return say(
            "{} has missed {} turns, and is not waited for until they act again.",
            self.player,
            self.player.turns_missed,
        )


class PlayerBack(Announcement):
    """An absent player acted again."""

    type = "player.back"
    title = "An absent player acted again"
    told = Told.NOBODY

    player: Seat = stored()

    def text(self) -> str:
        return say("{} is back.", self.player)


class PlayerPaid(EventType):
    """A player's holdings paid at the turn's end."""

    type = "player.paid"
    title = "Your holdings paid"
    told = Told.IN_DIGEST

    player: Seat = stored()
    credits: int = stored()
    score: int

    def text(self) -> str:
        return say(
            "Holdings earned {} {} score and {:,} credits.", self.player, self.score, self.credits
        )

    def audience(self, fog: str) -> Audience:
        return only(self.player.id)


class PlayerToppedUp(EventType):
    """A player with too little left was given credits at the turn's start."""

    type = "player.topped_up"
    title = "You were given credits"
    told = Told.PLAYER

    player: Seat = stored()
    credits: int = stored()

    def text(self) -> str:
        return say(
            "{} was given {:,} credits to get back on their feet.", self.player, self.credits
        )

    def audience(self, fog: str) -> Audience:
        return only(self.player.id)


class PlayerUnlocked(EventType):
    """A victory lets a player's warband hire new kinds of fighter."""

    type = "player.unlocked"
    title = "You can hire more"
    told = Told.PLAYER
    tells_the_actor = True

    player: Seat = stored()
    victories: int
    offers: list[str]

    def text(self) -> str:
        return say(
            "With victory number {}, {} can now hire: {}.",
            self.victories,
            self.player,
            ", ".join(self.offers),
        )

    def audience(self, fog: str) -> Audience:
        return only(self.player.id)


class PlayerRehomed(Announcement):
    """A change to the map moved a player's home."""

    type = "player.rehomed"
    title = "Your home has moved"
    told = Told.PLAYER

    player: Seat = stored(hex="home")
    place_title: str

    def text(self) -> str:
        return say("The home of {} is now {}.", self.player, self.place_title)


class GmChangedPlayer(SeatFieldEvent):
    """The GM changed one field of a player. Only that player reads of credits."""

    type = "gm.player"
    title = "The GM changed your seat"
    told = Told.PLAYER
    gm_act = True
    extra_keys = ("name", "faction", "sentries", "home", "team", "credits", "score")

    def text(self) -> str:
        name, value = self.former_name(), self.value_in_words()
        return with_reason(
            say("The GM set the {} of {} to {}.", self.field, name, value), self.reason
        )


class GmRemovedPlayer(GmChange):
    """The GM removed a player, with their armies and holdings."""

    type = "gm.player_removed"
    title = "The GM removed a player"
    told = Told.SPECIALLY

    player: Seat = stored()
    reason: str = stored()

    def sentence(self) -> str:
        return say("The GM removed {} from the campaign.", self.player)


class GmOfferedSeat(EventType):
    """The GM made a link that gives a seat to whoever opens it."""

    type = "gm.seat_offered"
    title = "The GM is offering your seat"
    told = Told.PLAYER
    gm_act = True

    player: Seat

    def text(self) -> str:
        return say("The GM is offering {}'s seat.", self.player)

    def audience(self, fog: str) -> Audience:
        return only(self.player.id)


class GmDeclinedNewcomer(EventType):
    """The GM declined a newcomer."""

    type = "gm.declined"
    title = "The GM declined a newcomer"
    told = Told.SPECIALLY
    gm_act = True

    application: Application

    def text(self) -> str:
        return say("The GM declined to seat {}.", self.application)

    def audience(self, fog: str) -> Audience:
        return GM_ONLY
