"""Describes the present turn's club night to a member, and what it asks of them (C19)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from django.utils.dateformat import format as format_date

from campaign.core.game import Game
from campaign.core.viewer import Viewer
from campaign.models import Campaign, Pairing, Seat
from campaign.state.documents.state import ClubNightDocument, StateDocument, TodoDocument
from rulebook.strategy.pairing import attendance
from rulebook.strategy.settings import Settings


@dataclass(frozen=True)
class Week:
    """The present turn's times, and by seat id each player's engagement, or None for a bye."""

    night: datetime | None
    draw_at: datetime | None
    drawn_at: datetime | None
    games: dict[str, str | None]


def read_week(game: Game) -> Week | None:
    """Read the present turn's week, if the campaign pairs its players."""
    campaign = game.campaign
    if not game.settings.pairing:
        return None
    turns = campaign.turns.filter(line=campaign.line, number=campaign.turn)
    for id_, night, draw_at, drawn_at in turns.values_list(
        "id", "club_night", "draw_at", "drawn_at"
    ):
        games = Pairing.objects.filter(turn=id_).values_list("seat_id", "engagement_id")
        return Week(night, draw_at, drawn_at, dict(games))
    return Week(None, None, None, {})


def describe(week: Week, seats: Sequence[Seat], viewer: Viewer) -> ClubNightDocument:
    settings, me = viewer.game.settings, viewer.seat
    asks = attendance.is_asked(settings)
    timed = viewer.campaign.status == Campaign.Status.RUNNING
    return {
        "night": week.night if timed else None,
        "draw_at": week.draw_at if timed else None,
        "drawn": week.drawn_at is not None,
        "asks_attendance": asks,
        "asks_ready": attendance.asks_for_ready(settings),
        "coming": [
            seat.id
            for seat in seats
            if (seat.id in week.games if week.drawn_at and asks else seat.is_coming(settings))
        ],
        "answer": me.coming if me else None,
        "usually": me.usually_comes if me else None,
        "game": week.games.get(me.id) if me else None,
    }


def night_in_words(night: datetime, settings: Settings) -> str:
    """Word a club night by the club's own clocks, as "Thursday 7 January at 19:00"."""
    zone = ZoneInfo((settings.schedule or {}).get("timezone", "UTC"))
    return format_date(night.astimezone(zone), r"l j F \a\t H:i")


def question(night: datetime | None, settings: Settings, *, coming: bool) -> tuple[str, str]:
    """Return the title and text that ask a player, who now counts as `coming` or not."""
    when = f"on {night_in_words(night, settings)}" if night else "this turn"
    default = "you count as coming" if coming else "you count as away"
    return f"Are you coming {when}?", f"All who come get a game. With no answer, {default}."


def todo(state: StateDocument, settings: Settings) -> Iterator[TodoDocument]:
    """List what the draw waits for from the viewer."""
    week, me = state.get("club_night"), state["you"]["player"]
    if not week or week["drawn"] or not week["asks_attendance"]:
        return
    if state["campaign"]["status"] != Campaign.Status.RUNNING:
        return
    due = week["draw_at"]
    if me and week["answer"] is None:
        title, text = question(week["night"], settings, coming=me in week["coming"])
        yield {"action": "attend", "engagement": None, "title": title, "text": text, "due": due}
    if state["you"]["gm"] and due is None:
        title = f"Draw the games of turn {state['campaign']['turn']}"
        text = (
            f"Coming so far: {len(week['coming'])} of {len(state['players'])}. "
            "Turns have no schedule, so the draw waits for you."
        )
        yield {"action": "draw", "engagement": None, "title": title, "text": text, "due": None}
