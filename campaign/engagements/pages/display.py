"""An engagement's document, joined up with its players for a template."""

from functools import cached_property

from campaign.core.wording import together
from campaign.engagements.pages.mission_labels import label_with_objective
from campaign.engagements.pages.parties import FightingArmy, Party, roll_of
from campaign.state.documents.campaign import PlayerDocument
from campaign.state.documents.engagements import EngagementDocument
from campaign.state.events import began_unplanned
from campaign.web.fields import Explained
from campaign.web.pages import MemberPage
from rulebook.packs.play.bonuses import bonus_terms


class EngagementDisplay:
    """All that templates show of an engagement, where they know it as `display`."""

    def __init__(self, page: MemberPage, engagement: EngagementDocument) -> None:
        self.engagement = engagement
        self._viewer, self._players = page.viewer, page.players
        self.mover = Party(page, engagement, "mover")
        self.target = Party(page, engagement, "target")
        self.parties = (self.mover, self.target)
        self.armies = [army for party in self.parties for army in party.armies]
        self.waiting_for = [page.players[player] for player in engagement["waiting_for"]]
        self.mine = next((party for party in self.parties if party.is_my_side), None)
        self.waits_for_me = any(map(page.viewer.owns, engagement["waiting_for"]))
        self.attacker = next((party for party in self.parties if party.attacks), None)
        self.winner = next((party for party in self.parties if party.has_won), None)
        # A closing campaign ends with its last battle (C17).
        is_closing = page.viewer.campaign.status == "closing"
        self.ends_campaign = is_closing and page.state["engagements"] == [engagement]
        self.disengage_roll = roll_of(engagement, "disengage", self.target.army)
        self.mission_roll = next((r for r in engagement["rolls"] if r["for"] == "mission"), None)

    @property
    def title(self) -> str:
        return f"{self.engagement['mission_name'] or 'Clash'} at {self.engagement['place']}"

    @property
    def mission(self) -> Explained | None:
        """The mission's name and aim, once it is set."""
        mission = self.engagement["mission"]
        return label_with_objective(self._viewer.game, mission) if mission else None

    @property
    def awaited(self) -> str:
        """Name those of whom any one may answer."""
        return (
            together((player["name"] for player in self.waiting_for), "or")
            if self.waiting_for
            else ""
        )

    @cached_property
    def unplanned(self) -> bool:
        return began_unplanned(self._viewer, self.engagement["id"])

    @property
    def reporter(self) -> FightingArmy | None:
        report = self.engagement["report"]
        return self._party_of(report["by"]) if report else None

    @property
    def won_on_the_objective(self) -> bool:
        """Whether the winner won although the loser has more victory points."""
        won = self.winner.victory_points if self.winner else None
        return won is not None and any((p.victory_points or 0) > won for p in self.parties)

    @property
    def claimed_winner(self) -> Party | None:
        report = self.engagement["report"]
        return next((p for p in self.parties if report and p.army == report["winner"]), None)

    @property
    def earlier_claims(self) -> list[tuple[Party | None, list[str]]]:
        """The winner and the figures of each report that was amended, oldest first."""
        report = self.engagement["report"]
        parties: dict[str | None, Party] = {party.army: party for party in self.parties}
        names = {loss.key: loss.name for army in self.armies for loss in army.losses}
        return [
            (
                parties.get(claim["winner"]),
                ([f"It was graded {claim['grade']}."] if "grade" in claim else [])
                + [
                    f"{parties[army].name} scored {points:,g}."
                    for army, points in claim["victory_points"].items()
                ]
                + [
                    f"{names[key]} lost {lost:,}."
                    for key, lost in claim.get("losses", {}).items()
                    if key in names
                ],
            )
            for claim in (report["earlier"] if report else [])
        ]

    @property
    def disputer(self) -> FightingArmy | None:
        """Who disputed the report. It is None too where the workers could not fight the battle."""
        dispute = self.engagement["dispute"]
        return self._party_of(dispute["by"]) if dispute else None

    @property
    def for_auto_resolve(self) -> FightingArmy | None:
        """Who has asked for the computer to fight it, if only one has."""
        return self._proposer("auto-resolve")

    @property
    def for_command(self) -> FightingArmy | None:
        """Who has asked to command it in the browser, if only one has."""
        return self._proposer("command")

    @property
    def for_city_fight(self) -> FightingArmy | None:
        """Who has asked for a City Fight, if only one has."""
        return self._proposer("city-fight")

    @cached_property
    def bonuses(self) -> list[tuple[PlayerDocument, tuple[int, int] | None, list[tuple[str, str]]]]:
        """For each player with any: their points before and after, and each rule with its terms."""
        engagement, shown = self.engagement, []
        given = engagement.get("bonuses", [])
        for player in dict.fromkeys(bonus["player"] for bonus in given):
            theirs = [army for army in self.armies if army.player["id"] == player]
            before = sum(engagement["forces"][each.army]["points"] for each in theirs)
            after = sum(engagement["points_with_bonuses"][each.army] for each in theirs)
            lines = [
                (bonus["rule"], bonus_terms(bonus["points"], bonus["percent"], bonus["words"]))
                for bonus in given
                if bonus["player"] == player
            ]
            shown.append(
                (self._players[player], (before, after) if before != after else None, lines)
            )
        return shown

    @property
    def shows_losses(self) -> bool:
        return any(loss.lost for army in self.armies for loss in army.losses)

    def _proposer(self, what: str) -> FightingArmy | None:
        consents = self.engagement["consents"].get(what, [])
        return self._party_of(consents[0]) if len(consents) == 1 else None

    def _party_of(self, player: str | None) -> FightingArmy | None:
        return next((army for army in self.armies if army.player["id"] == player), None)
