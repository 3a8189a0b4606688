"""The armies and the two sides of an engagement, joined up with their players for a template."""

from dataclasses import dataclass

from campaign.core.wording import together
from campaign.state.documents.campaign import PlayerDocument
from campaign.state.documents.engagements import EngagementDocument, ForceDocument, RollDocument
from campaign.web.pages import MemberPage
from rulebook.armies.units import StoredUnit


@dataclass(frozen=True)
class LossRow:
    """One row of losses: a unit's models or, for an army with no list, its points."""

    key: str
    name: str
    strength: int
    lost: int
    lasting: int
    unit: StoredUnit | None


class FightingArmy:
    """One army in an engagement, with its player."""

    def __init__(
        self, page: MemberPage, engagement: EngagementDocument, army: str, player: str
    ) -> None:
        self._engagement = engagement
        self.army = army
        self.player: PlayerDocument = page.players[player]
        self.is_me = page.viewer.owns(player)
        self.is_ally = army not in (engagement["mover"], engagement["target"])
        self.force: ForceDocument | None = engagement.get("forces", {}).get(army)

    @property
    def losses(self) -> list[LossRow]:
        """Its losses as settled or, until then, as reported."""
        if self.force is None:
            return []
        aftermath = self._engagement["aftermath"]
        told = aftermath or self._engagement["report"]
        lost = told.get("losses", {}) if told else {}
        lasting = aftermath.get("lasting_losses", {}) if aftermath else {}

        def loss(key: str, name: str, strength: int, unit: StoredUnit | None = None) -> LossRow:
            return LossRow(key, name, strength, lost.get(key, 0), lasting.get(key, 0), unit)

        units = [loss(u["id"], u["name"], u["models"], u) for u in self.force["units"]]
        return units or [loss(self.army, self.force["name"], self.force["points"])]

    @property
    def losses_taken(self) -> list[LossRow]:
        return [loss for loss in self.losses if loss.lost]


class Party(FightingArmy):
    """One of the two leading armies, with the rest of its side. `part` is mover or target."""

    def __init__(self, page: MemberPage, engagement: EngagementDocument, part: str) -> None:
        army = engagement["mover"] if part == "mover" else engagement["target"]
        super().__init__(page, engagement, army, engagement["players"][part])
        self.part = part
        self.allies = [
            FightingArmy(page, engagement, ally["army"], ally["player"])
            for ally in engagement["allies"]
            if ally["helps"] == army
        ]
        self.armies = [self, *self.allies]
        self.players = [page.players[id_] for id_ in engagement["sides"][part == "target"]]
        self.name = together(player["name"] for player in self.players)
        self.is_my_side = any(each.is_me for each in self.armies)
        self.has_spotted = engagement["has_spotted"][part]
        self.attacks = engagement["attacker"] == army
        result = engagement["result"]
        self.has_won = result is not None and result["winner"] == army

    @property
    def points(self) -> int:
        """The whole side's, for a viewer who may see the forces."""
        return sum(each.force["points"] for each in self.armies if each.force)

    @property
    def spot_roll(self) -> RollDocument | None:
        return roll_of(self._engagement, "spot", self.army)

    @property
    def victory_points(self) -> float | None:
        told = self._engagement["aftermath"] or self._engagement["report"]
        return told["victory_points"].get(self.army) if told else None


def roll_of(engagement: EngagementDocument, purpose: str, army: str) -> RollDocument | None:
    rolls = (r for r in engagement["rolls"] if (r["for"], r["army"]) == (purpose, army))
    return next(rolls, None)
