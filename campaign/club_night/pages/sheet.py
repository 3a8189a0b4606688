"""The sheet: who is coming until the draw, and then the turn's games (C19 to C22)."""

from functools import cached_property
from typing import Any

from django.utils import timezone

from campaign.club_night.pages.forms import DrawForm, SwapForm
from campaign.club_night.selectors import sheets
from campaign.club_night.selectors.sheets import SheetDocument, SheetGameDocument
from campaign.state.club_night import night_in_words
from campaign.web.actions import ActionPage
from rulebook.refusal import Missing
from rulebook.strategy.engagement.engagement_stages import Stage
from rulebook.strategy.pairing import clock


class SheetPage(ActionPage):
    """The Games tab. `?turn=3` shows an earlier turn's sheet."""

    template_name = "campaign/club_night/sheet.html"
    section = "sheet"

    def context(self) -> dict[str, Any]:
        sheet, campaign = sheets.sheet(self.viewer, self._asked_turn()), self.state["campaign"]
        night, settings = sheet["club_night"], self.viewer.game.settings
        games = [self._row(number, game) for number, game in enumerate(sheet["games"], 1)]
        context = {
            "sheet": sheet,
            "night": night_in_words(night, settings) if night else "",
            "games": sorted(games, key=lambda game: not game["mine"]),
            "byes": [self.players[player] for player in sheet["byes"]],
            "turns": sorted({*sheets.drawn_turns(self.viewer.campaign), campaign["turn"]}),
        }
        is_open = campaign["status"] in ("lobby", "running", "paused")
        if is_open and sheet["turn"] == campaign["turn"] and "club_night" in self.state:
            context |= self._of_present_turn(sheet)
        return context

    def _asked_turn(self) -> int | None:
        asked = self.request.GET.get("turn")
        if asked is not None and not (asked.isascii() and asked.isdigit() and len(asked) < 10):
            raise Missing
        return None if asked is None else int(asked)

    @cached_property
    def _reportable(self) -> set[str]:
        return {each["id"] for each in self.state["engagements"] if "report" in each["actions"]}

    def _row(self, number: int, game: SheetGameDocument) -> dict[str, Any]:
        sides = [[self.players[player] for player in side] for side in game["sides"]]
        return {
            **game,
            "number": number,
            "sides": sides,
            "mine": any(self.state["you"]["player"] in side for side in game["sides"]),
            "may_report": game["stage"] == Stage.BATTLE and game["engagement"] in self._reportable,
            "winners": [self.players[player] for player in game["winners"] or ()],
        }

    def _of_present_turn(self, sheet: SheetDocument) -> dict[str, Any]:
        state, now, night = self.state, timezone.now(), sheet["club_night"]
        week, is_gm = state["club_night"], state["you"]["gm"]
        listed = {game["engagement"]: game for game in sheet["games"]}
        mine = listed.get(week["game"] or "")
        is_coming = state["you"]["player"] in week["coming"]
        too_late = clock.has_begun(night, now) if is_coming else clock.is_over(night, now)
        is_played = mine is not None and mine["stage"] != Stage.BATTLE
        context: dict[str, Any] = {
            "week": week,
            "is_coming": is_coming,
            "may_answer": not (is_played or (week["drawn"] and too_late)),
            "coming": [each for each in state["players"] if each["id"] in week["coming"]],
            "away": [each for each in state["players"] if each["id"] not in week["coming"]],
            "others": [
                (
                    each,
                    self.players[each["players"]["mover"]],
                    self.players[each["players"]["target"]],
                )
                for each in state["engagements"]
                if week["drawn"] and each["id"] not in listed and each["stage"] == Stage.BATTLE
            ],
        }
        # Offered after the draw too, so that a second press finds the sheet and not a refusal.
        if is_gm and state["campaign"]["status"] == "running":
            context["draw_form"] = self.offer(DrawForm(self))
        unplayed = (game for game in sheet["games"] if game["stage"] == Stage.BATTLE)
        movable = {
            *sheet["byes"],
            *(p for game in unplayed for side in game["sides"] for p in side),
        }
        if is_gm and len(movable) > 2:
            players = [each for each in state["players"] if each["id"] in movable]
            context["swap_form"] = self.offer(SwapForm(self, players))
        return context
