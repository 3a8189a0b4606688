"""The page on which players make and answer challenges."""

from typing import Any

from campaign.challenges.pages.challenge_forms import ANSWER_FORMS, ChallengeForm
from campaign.challenges.selectors.challenges import history, would_forfeit
from campaign.engagements.selectors.territory import known_territory
from campaign.models import Campaign, Seat
from campaign.state import challenges
from campaign.state.documents.engagements import ChallengeDocument
from campaign.web.actions import ActionPage
from rulebook.strategy.stakes.challenges import STANDING
from rulebook.strategy.stakes.games import game_size

PAST_SHOWN = 20


class ChallengesPage(ActionPage):
    """The challenges that stand, whom the viewer may challenge, and the latest that are over."""

    template_name = "campaign/challenges/page.html"
    section = "battles"

    def context(self) -> dict[str, Any]:
        viewer, settings = self.viewer, self.viewer.game.settings
        standing = [self._row(each) for each in self.state.get("challenges", [])]
        latest = challenges.newest_first(viewer, None, PAST_SHOWN)
        context = {
            "yours": [row for row in standing if row["is_mine"]],
            "others": [row for row in standing if not row["is_mine"]],
            "past": [self._row(each) for each in latest if each["status"] not in STANDING],
            "size": game_size(settings, max(viewer.campaign.turn, 1)),
            "what_to_do": challenges.what_to_do(settings),
        }
        if (
            viewer.seat
            and settings.challenges
            and viewer.campaign.status == Campaign.Status.RUNNING
        ):
            context |= self._choices(viewer.seat)
        return context

    def _row(self, challenge: ChallengeDocument) -> dict[str, Any]:
        offered = (form for form in ANSWER_FORMS if form.slug in challenge["actions"])
        return {
            "challenge": challenge,
            "challenger": self.players[challenge["challenger"]],
            "defender": self.players[challenge["player"]],
            "is_mine": any(self.viewer.owns(challenge[role]) for role in ("challenger", "player")),
            "forms": {form.slug: self.offer(form(self, challenge)) for form in offered},
        }

    def _choices(self, seat: Seat) -> dict[str, Any]:
        """Offer a form for each player who may be challenged, and say why the others may not."""
        game, past = self.viewer.game, history(self.viewer.game)
        forfeits = would_forfeit(game, seat)
        if refusal := past.objection_to_any(seat.id):
            return {"forfeits": forfeits, "why_not": refusal.detail}
        known = known_territory(game, self.viewer.sight)
        opponents, barred = [], []
        for player in self.state["players"]:
            if past.sides[player["id"]] == seat.side:
                continue
            if refusal := past.objection(seat.id, player["id"]):
                barred.append((player, refusal.problem))
            else:
                opponents.append(self.offer(ChallengeForm(self, player, known)))
        opponents.sort(key=lambda form: not form.is_open)
        return {"forfeits": forfeits, "opponents": opponents, "barred": barred}
