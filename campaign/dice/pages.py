"""The Dice page: the ledger, each player's spread, and how to check the dice (C18)."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaign.core.viewer import Viewer
from campaign.dice.selectors.rolls import LedgerRollDocument, SpreadDocument, rolls, spreads
from campaign.state.documents.campaign import PlayerDocument
from campaign.state.seeds import seeds
from campaign.state.visible import VisibleState
from campaign.web.pages import MemberPage
from rulebook.briefing.captions import ledger_caption
from rulebook.dice.fairness import SIDES

ROLLS_A_PAGE = 40
# The chart's own units, as in templates/campaign/dice/spread.html.
BAR_HEIGHT, BAR_STEP, BASELINE = 56, 40, 72

# What a roll was for, and its rule. Any other is a die of a table's set-up.
PURPOSES = {
    "city-fight": ("Agreeing on a City Fight", "M14"),
    "disengage": ("Slipping away", "M11"),
    "spot": ("Spotting", "M12"),
    "mission": ("Mission table", "M14"),
    "battlefield": ("Battlefield", "C23"),
    "defender": ("Who defends", "C24"),
    "initiative": ("Initiative", "C5"),
    "battle": ("An unplayed battle", "C31"),
    "pack": ("A rule of the pack", "P4"),
    "recover": ("Recovering a model", "C14"),
}


class DicePage(MemberPage):
    """The Dice page, for a member."""

    template_name = "campaign/dice/page.html"
    section = "rules"

    def get(self, request: HttpRequest, id: str) -> HttpResponse:
        return self.show(
            frame="campaign/page.html",
            record=self.address("api-dice-record"),
            **dice_context(self.viewer, request.GET.get("after") or None),
        )


def dice_context(viewer: Viewer, after: str | None) -> dict[str, Any]:
    """Return the Dice page's context, which spectators share."""
    players = VisibleState(viewer).players_by_id()
    found = rolls(viewer, after, ROLLS_A_PAGE + 1)
    shown = found[:ROLLS_A_PAGE]
    return {
        "spreads": [_chart(spread, players) for spread in spreads(viewer) if spread["rolls"]],
        "rolls": [_row(roll, players) for roll in shown],
        "older": shown[-1]["id"] if found != shown else None,
        "seeds": seeds(viewer)[::-1],
    }


def _row(roll: LedgerRollDocument, players: dict[str, PlayerDocument]) -> dict[str, Any]:
    """Add to a roll what it was for, its rule and its player."""
    set_up = (ledger_caption(roll["purpose"]), "")
    what, rule = PURPOSES.get(roll["purpose"], set_up)
    if roll["secret"] and not roll["engagement"]:
        what, rule = "Lookouts, in secret", "M13"
    return {**roll, "what": what, "rule": rule, "by": players.get(roll["player"] or "")}


def _chart(spread: SpreadDocument, players: dict[str, PlayerDocument]) -> dict[str, Any]:
    """Add the geometry of its bar chart to a spread."""
    scale = BAR_HEIGHT / max(spread["counts"])
    return {
        **spread,
        "by": players.get(spread["player"] or ""),
        "fair": round(BASELINE - spread["rolls"] / SIDES * scale),
        "bars": [
            {
                "x": index * BAR_STEP,
                "top": BASELINE - round(count * scale),
                "height": round(count * scale),
                "count": count,
            }
            for index, count in enumerate(spread["counts"])
        ],
    }
