"""Tell each player of their game, the channel of all the games, and the GM what was given up."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from django.urls import reverse

from accounts.ids import new_id
from accounts.models import NoticeKind as Kind
from campaign.club_night.selectors.wording import compromise_in_words, names, terms
from campaign.core.locking import Change
from campaign.core.wording import join, say
from campaign.models import Engagement, Seat
from campaign.notices.selectors.digests import cut_short
from campaign.notices.services import membership, questions
from campaign.notices.services.drafts import Draft, Question, store
from campaign.state.club_night import night_in_words
from rulebook.strategy.pairing.entries import Compromise, Draw, Game


def of_draw(change: Change, sheet: Draw, seats: Mapping[str, Seat]) -> None:
    notices = _SheetNotices(change, seats, sheet.tables(), sheet.byes)
    listed = sheet.players
    away = [seat for seat in seats.values() if seat.id not in listed]
    drafts = [
        notices.post(f"The games {notices.when}"),
        *notices.to_players(),
        *notices.to_the_quiet(away),
        *notices.to_gms(sheet.compromises),
    ]
    store(change.campaign, drafts, change.now)


def of_change(
    change: Change, before: Draw, after: Draw, seats: Mapping[str, Seat], cause: str
) -> None:
    """Tell of the games and byes that are new, or whose players have changed."""
    old = before.tables()
    games = [game for game in after.tables() if game not in old]
    byes = [player for player in after.byes if player not in before.byes]
    notices = _SheetNotices(change, seats, games, byes, cause)
    drafts = [
        notices.post(f"A change to the games {notices.when}"),
        *notices.to_players(),
        *notices.to_gms([each for each in after.compromises if each not in before.compromises]),
    ]
    store(change.campaign, drafts, change.now)


class _SheetNotices:
    """Drafts the notices of some games and byes. `cause` opens each, if there is one."""

    def __init__(
        self,
        change: Change,
        seats: Mapping[str, Seat],
        games: list[Game],
        byes: list[str],
        cause: str = "",
    ) -> None:
        self.change, self.seats, self.byes, self.cause = change, seats, byes, cause
        rows = Engagement.objects.in_bulk([game.engagement for game in games])
        self.games = [(game.sides, rows[game.engagement]) for game in games]
        self.key = f"sheet/{new_id()}"
        self.page = reverse("campaign-sheet", args=[change.campaign.id])
        night, turn = change.turn.club_night, change.campaign.turn
        self.when = (
            f"on {night_in_words(night, change.game.settings)}" if night else f"of turn {turn}"
        )

    def post(self, title: str) -> Draft:
        lines = [
            say("{} v {}: {}.", *map(self._names, sides), terms(engagement, self.change.game))
            for sides, engagement in self.games
        ]
        if self.byes:
            lines.append(say("Bye: {}.", self._names(self.byes)))
        text = self._text(*cut_short(lines)) or "Nobody is coming."
        return Draft(None, Kind.TURN, self.key, title, text, self.page)

    def to_players(self) -> Iterator[Draft]:
        for sides, engagement in self.games:
            if engagement.is_for_the_table:  # the others have a notice of their own
                for friends, enemies in (sides, sides[::-1]):
                    yield from self._of_game(engagement, friends, enemies)
        text = self._text("No opponent is left for you. A bye scores as a draw when the turn ends.")
        for user in self._users(self.byes):
            title = f"You have a bye in turn {self.change.campaign.turn}"
            yield Draft(user, Kind.ATTACK, self.key, title, text, self.page)

    def to_the_quiet(self, away: Iterable[Seat]) -> Iterator[Draft]:
        """Tell those who were left out for their silence, and not by any answer of theirs."""
        text = "You have missed two turns, so the draw left you out. Say if you are coming."
        for seat in away:
            if seat.user_id and seat.usually_comes and seat.coming is None and seat.absent:
                title = f"You have no game in turn {self.change.campaign.turn}"
                yield Draft(seat.user_id, Kind.ABSENT, self.key, title, text, self.page)

    def to_gms(self, compromises: Collection[Compromise]) -> Iterator[Draft]:
        lines = [compromise_in_words(each, self.seats) for each in compromises]
        title, text = "The draw could not meet every preference", self._text(*cut_short(lines))
        for gm in membership.gm_ids(self.change) if lines else ():
            yield Draft(gm, Kind.GM, f"{self.key}/gm", title, text, self.page)

    def _of_game(
        self, engagement: Engagement, friends: tuple[str, ...], enemies: tuple[str, ...]
    ) -> Iterator[Draft]:
        page, title = reverse("engagement", args=[engagement.id]), f"Your game {self.when}"
        for player in friends:
            allies = [friend for friend in friends if friend != player]
            who = say("You and {}", self._names(allies)) if allies else "You"
            game = terms(engagement, self.change.game)
            news = self._text(say("{} play {}: {}.", who, self._names(enemies), game))
            if allies and engagement.size:
                own = next(army for army in engagement.all_armies if army.seat_id == player)
                share = engagement.forces[own.id]["points"]
                news = say("{} Your share is {:,} points.", news, share)
                if player not in (engagement.mover_seat_id, engagement.target_seat_id):
                    news = say("{} As an ally you are paid in full, but take no stake.", news)
            text = join("\n", [news, "Either side reports the result afterwards."])
            asked = Question(questions.of_engagement(engagement), title, news)
            for user in self._users([player]):
                yield Draft(user, Kind.ATTACK, self.key, title, text, page, question=asked)

    def _users(self, players: Iterable[str]) -> list[str]:
        return [user for player in players if (user := self.seats[player].user_id)]

    def _names(self, players: Iterable[str]) -> str:
        return names(players, self.seats)

    def _text(self, *lines: str) -> str:
        return join("\n", filter(None, [self.cause, *lines]))
