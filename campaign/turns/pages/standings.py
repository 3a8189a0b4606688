"""The Standings page: the sides in order, what scores, and who won (C17)."""

from django.http import HttpRequest, HttpResponse

from campaign.state.documents.campaign import PlayerDocument
from campaign.state.history import turns
from campaign.turns.pages.score_chart import score_chart
from campaign.turns.pages.score_rules import further_score_rules, labelled_sources
from campaign.web.pages import MemberPage


class StandingsPage(MemberPage):
    """The Standings tab."""

    template_name = "campaign/turns/standings.html"
    section = "standings"

    def get(self, request: HttpRequest, id: str) -> HttpResponse:
        standings = self.state["standings"]
        players = {player["id"]: player for player in self.state["players"]}
        scoring = self.viewer.game.rules.scoring
        awards: dict[str, list[PlayerDocument]] = {}
        for award in self.state.get("awards", ()):
            if award["player"] in players:
                awards.setdefault(award["title"], []).append(players[award["player"]])
        return self.show(
            awards=awards.items(),
            sides=[
                (side, [players[each] for each in side["players"]], labelled_sources(side))
                for side in standings
            ],
            winners=[side for side in standings if side["players"][0] in self.state["winners"]],
            top_score=max([1, *(side["score"] for side in standings)]),
            chart=score_chart(self.state, turns(self.viewer)),
            scoring=scoring,
            further_rules=list(further_score_rules(self.viewer.game.settings)),
            can_be_conquered=len(self.viewer.game.board.holdings) >= scoring.conquest_holdings,
        )
