"""Ask the players whether they are coming, and remind them before the draw (C19)."""

from collections.abc import Iterator
from datetime import datetime

from django.urls import reverse
from django.utils import timezone

from accounts.models import NoticeKind as Kind
from campaign.core.game import Game
from campaign.core.locking import Change, Status
from campaign.core.wording import join, mention, say
from campaign.models import Seat, Turn
from campaign.notices.services import membership, questions
from campaign.notices.services.drafts import Draft, Question, store
from campaign.notices.services.reminders import LONGEST_WARNING, is_near
from campaign.state.club_night import night_in_words, question
from rulebook.strategy.pairing import clock
from rulebook.strategy.pairing.attendance import is_asked


def ask(change: Change) -> None:
    """Ask each person who has not answered. Nobody is asked twice about one night."""
    game, turn = change.game, change.turn
    if is_asked(game.settings):
        key = f"attendance/{turn.label}/{turn.club_night}"
        store(game.campaign, _questions(game, turn, _silent(game), Kind.TURN, key), change.now)


def invite_latecomer(change: Change, seat: Seat) -> None:
    """Tell somebody who is seated after the draw that they can still have a game (C22)."""
    game = change.game
    if not (seat.user_id and is_asked(game.settings)):
        return
    if change.campaign.status not in (Status.RUNNING, Status.PAUSED):
        return
    turn, night = change.turn, change.turn.club_night
    if turn.drawn_at is None or clock.is_over(night, change.now):
        return
    if turn.pairings.filter(seat=seat).exists():
        return
    when = f"on {night_in_words(night, game.settings)}" if night else "in this turn"
    title, key = f"Can you play {when}?", f"latecomer/{turn.label}/{seat.id}"
    text = "The games were drawn before you joined. Say that you are coming, and you get a place."
    draft = Draft(seat.user_id, Kind.ATTACK, key, title, text, _sheet_page(game))
    store(game.campaign, [draft], change.now)


def remind() -> None:
    """File the reminders that are due. Like those of a deadline, they need no lock."""
    now = timezone.now()
    soon = Turn.objects.filter(
        draw_at__range=(now, now + LONGEST_WARNING), ended_at=None, campaign__status=Status.RUNNING
    )
    for turn in soon.defer("snapshot").select_related("campaign"):
        game, due = Game(turn.campaign), turn.draw_at
        if due and is_asked(game.settings) and is_near(due, due - turn.began_at, now):
            key = f"draw-near/{turn.label}/{due.isoformat()}"
            if not turn.campaign.notices.filter(key=key).exists():
                store(turn.campaign, _reminders(game, turn, key), now)


def tell_of_new_night(change: Change, night: datetime) -> None:
    """Tell the channel, and those who will not be asked afresh, that club night has moved."""
    title, page = "Club night has moved", _sheet_page(change.game)
    text = (
        f"The games of turn {change.campaign.turn} are now on "
        f"{night_in_words(night, change.game.settings)}. Say so if your answer has changed."
    )
    seats = change.campaign.seats.present()
    told = seats if change.turn.drawn_at else seats.exclude(coming=None)
    membership.tell(change, told.values_list("user_id", flat=True), title, text, page=page)
    post = Draft(None, Kind.TURN, f"night/{change.turn.label}/{night}", title, text, page)
    store(change.campaign, [post], change.now)


def _silent(game: Game) -> list[Seat]:
    return list(game.campaign.seats.present().filter(coming=None).exclude(user=None))


def _reminders(game: Game, turn: Turn, key: str) -> Iterator[Draft]:
    silent = [seat for seat in _silent(game) if seat.usually_comes]
    awaited = join(", ", map(mention, silent))
    text = (
        say("Yet to say whether they are coming: {}.", awaited) if silent else "All have answered."
    )
    yield Draft(None, Kind.DEADLINE, key, "The draw is soon", text, _sheet_page(game), turn.draw_at)
    yield from _questions(game, turn, silent, Kind.DEADLINE, key)


def _questions(game: Game, turn: Turn, seats: list[Seat], kind: Kind, key: str) -> Iterator[Draft]:
    past = f"You were asked whether you were coming in turn {turn.number}"
    asked, page = Question(questions.of_attendance(game.campaign), past), _sheet_page(game)
    for seat in seats:
        title, text = question(turn.club_night, game.settings, coming=seat.is_coming(game.settings))
        if kind == Kind.DEADLINE:
            title = f"The draw is soon. {title}"
        yield Draft(seat.user_id, kind, key, title, text, page, turn.draw_at, asked)


def _sheet_page(game: Game) -> str:
    return reverse("campaign-sheet", args=[game.campaign.id])
