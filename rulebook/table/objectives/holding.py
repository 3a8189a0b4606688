"""Objectives about holding places."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook.table.geometry.points import Point, distance
from rulebook.table.geometry.shapes import Circle, Rect
from rulebook.table.kinds import Kind
from rulebook.table.objectives.base import Objective, Site, Verdict, pass_or_fail
from rulebook.table.sides import BattleSide
from rulebook.table.state.game_state import AnyState
from rulebook.table.state.goals import PACE, Goal, urgency
from rulebook.table.state.table_units import AnyUnit
from rulebook.table.terrain.ground import Feature, Ground, Piece
from rulebook.table.terrain.scenery import build_compound, ruin_cover
from rulebook.table.wording import counted

HOLDING_TEXT = (
    "A unit holds a place if it has half its models or more (a vehicle: is mobile), "
    "is not falling back, and no such enemy unit is there too."
)
BUILDING_SIZE = 7
BUNKER_SIZE = (6, 5)


class HoldSites(Objective):
    """The base of the objectives that are won by holding more of the sites."""

    keeps_sites_clear = True
    noun = "site"

    def is_at(self, site: Site, unit: AnyUnit) -> bool:
        return site.is_reached_by(unit)

    def holder(self, game: AnyState, site: Site) -> BattleSide | None:
        present = [
            side
            for side in BattleSide
            if any(unit.can_hold and self.is_at(site, unit) for unit in game.on_table[side])
        ]
        return present[0] if len(present) == 1 else None

    def verdict(self, game: AnyState) -> Verdict:
        holders = [self.holder(game, site) for site in self.sites]
        attacker, defender = holders.count(BattleSide.ATTACKER), holders.count(BattleSide.DEFENDER)
        reason = self.describe_holders(attacker, defender)
        if attacker != defender:
            return pass_or_fail(attacker > defender, reason)
        on_points = super().verdict(game)
        return Verdict(on_points.winner, f"{reason} {on_points.reason}")

    def describe_holders(self, attacker: int, defender: int) -> str:
        if len(self.sites) == 1:
            holder = "The attacker" if attacker else "The defender" if defender else "Neither side"
            return f"{holder} holds {self.sites[0].label}."
        return (
            f"The attacker holds {counted(attacker, self.noun)}, the defender {defender or 'none'}."
        )

    def sites_wanted(
        self, game: AnyState, side: BattleSide, units: Sequence[AnyUnit]
    ) -> list[Site]:
        return self.sites

    def standing_point(self, site: Site, unit: AnyUnit) -> tuple[Point, float]:
        """Say where to make for, and how near is near enough."""
        return site.shape.centre, 1.5 if unit.kind.is_on_foot else 4.0

    def goals(
        self, game: AnyState, side: BattleSide, units: Sequence[AnyUnit]
    ) -> dict[AnyUnit, Goal]:
        """Give each site the unit that can reach it soonest, and then the next, and so on."""
        holders = [unit for unit in units if unit.strength >= 0.5]
        trips = []
        for site in self.sites_wanted(game, side, holders) if holders else ():
            for unit in holders:
                point, radius = self.standing_point(site, unit)
                moves = max(0.0, distance(unit.at, point) - radius) / unit.speed
                if moves <= game.turns_left + 0.5:
                    trips.append((moves / PACE, site, unit, point, radius))
        trips.sort(key=lambda trip: trip[0])
        goals: dict[AnyUnit, Goal] = {}
        while trips:
            served = set()
            for _, site, unit, point, radius in trips:
                if site not in served and unit not in goals:
                    served.add(site)
                    goal = Goal(point, radius, urgency(unit, point, radius, game.turns_left))
                    goals[unit] = self.adjust_goal(game, unit, site, goal)
            trips = [trip for trip in trips if trip[2] not in goals]
        return goals

    def adjust_goal(self, game: AnyState, unit: AnyUnit, site: Site, goal: Goal) -> Goal:
        return goal


class Quarters(HoldSites):
    """An objective won by holding more quarters of the table."""

    keeps_sites_clear = False
    noun = "quarter"

    def make_sites(self) -> list[Site]:
        table = self.layout.table
        return [
            Site(f"{row}-{column} quarter", Rect.around(table.point(x, y), table.width / 2, 24))
            for row, y in (("north", 0.25), ("south", 0.75))
            for column, x in (("west", 0.25), ("east", 0.75))
        ]

    def describe(self) -> str:
        return (
            "The side that holds more quarters of the table wins, and victory points break a tie. "
            f"A unit is in the quarter where its middle is. {HOLDING_TEXT}"
        )

    def is_at(self, site: Site, unit: AnyUnit) -> bool:
        return site is next(quarter for quarter in self.sites if quarter.shape.contains(unit.at))

    def sites_wanted(
        self, game: AnyState, side: BattleSide, units: Sequence[AnyUnit]
    ) -> list[Site]:
        """Want no quarter for a lone unit: it is always in one, and must fight."""
        return [] if len(units) == 1 and len(game.on_table[side]) == 1 else self.sites

    def standing_point(self, site: Site, unit: AnyUnit) -> tuple[Point, float]:
        return site.shape.box.grown(-5).nearest(unit.at), 3.0


class Centre(HoldSites):
    """An objective won by holding the centre."""

    def make_sites(self) -> list[Site]:
        return [Site("the centre", Circle(self.layout.table.centre, 1), self.mission.reach - 1)]

    def build(self, ground: Ground) -> None:
        build_compound(ground, self.mission)

    def describe(self) -> str:
        return (
            f"The side that holds the centre, within {self.mission.reach} inches, wins. "
            f"If neither does, victory points decide. {HOLDING_TEXT}"
        )

    def standing_point(self, site: Site, unit: AnyUnit) -> tuple[Point, float]:
        return site.shape.centre, min(site.reach + 1, 3.0 if unit.kind.is_on_foot else 6.0)

    def troop_posts(self, side: BattleSide) -> list[Point]:
        return [self.layout.table.centre] if side is BattleSide.DEFENDER else []


class Buildings(HoldSites):
    """An objective won by holding more of the marked buildings."""

    noun = "building"

    def make_sites(self) -> list[Site]:
        """Place the buildings in a pattern that looks the same from both long edges."""
        pairs = [(0.2, 0.34), (0.8, 0.66), (0.8, 0.34), (0.2, 0.66)]
        count = self.mission.sites
        shares = [(0.5, 0.5)] * (count % 2) + pairs[: count - count % 2]
        centres = [self.layout.table.point(*share) for share in shares]
        return [
            Site(
                f"building {number}",
                Rect.around(centre, BUILDING_SIZE, BUILDING_SIZE),
                self.mission.reach,
            )
            for number, centre in enumerate(centres, 1)
        ]

    def build(self, ground: Ground) -> None:
        for site in self.sites:
            ground.add(Feature.RUIN, site.shape, label=site.label, cover=ruin_cover(self.mission))

    def describe(self) -> str:
        return (
            f"The side that holds more of the {counted(len(self.sites), 'marked building')}, from "
            f"within {counted(self.mission.reach, 'inch', 'inches')}, wins. "
            f"Victory points break a tie. {HOLDING_TEXT}"
        )


class Bunkers(HoldSites):
    """An objective: the attacker must destroy or hold enough of the bunkers."""

    counts_victory_points = False

    def make_sites(self) -> list[Site]:
        """Place the bunkers in a row across the defender's first zone, toward its front."""
        count, table = self.mission.sites, self.layout.table
        zone = self.layout.zones[BattleSide.DEFENDER][0].shape
        step = min(16.0, (table.width - 8) / count)
        row = table.grown(-4).nearest((zone.centre[0], max(zone.centre[1], zone.bottom - 7)))
        if zone.height == table.height:
            row = (row[0], zone.centre[1])
        half = step * (count - 1) / 2
        first = min(max(4.0, row[0] - half), table.right - 4 - 2 * half)
        return [
            Site(
                f"bunker {number + 1}" if count > 1 else "the bunker",
                Rect.around((first + number * step, row[1]), *BUNKER_SIZE),
                self.mission.reach,
            )
            for number in range(count)
        ]

    def build(self, ground: Ground) -> None:
        self._pieces: dict[Site, Piece] = {
            site: ground.add(Feature.BUNKER, site.shape, label=site.label) for site in self.sites
        }

    def describe(self) -> str:
        count = len(self.sites)
        what = "the bunker" if count == 1 else f"{self.mission.need} of the {count} bunkers"
        return (
            f"The attacker wins if it destroys or holds {what}, from within "
            f"{counted(self.mission.reach, 'inch', 'inches')}. "
            f"Otherwise the defender wins. {HOLDING_TEXT}"
        )

    def troop_posts(self, side: BattleSide) -> list[Point]:
        return [site.shape.centre for site in self.sites] if side is BattleSide.DEFENDER else []

    def standing(self, game: AnyState) -> list[Site]:
        return [site for site in self.sites if self._pieces[site] in game.ground.pieces]

    def sites_wanted(
        self, game: AnyState, side: BattleSide, units: Sequence[AnyUnit]
    ) -> list[Site]:
        """Choose the bunkers to make for.

        The attacker goes for no more than it needs, the nearest and worst guarded first.
        """
        standing = self.standing(game)
        if side is BattleSide.DEFENDER:
            return standing

        def effort(site: Site) -> float:
            centre = site.shape.centre
            guards = [u for u in game.on_table[BattleSide.DEFENDER] if distance(u.at, centre) < 8]
            trek = sum(round(distance(unit.at, centre)) for unit in units) / len(units)
            return trek + sum(round(unit.points * unit.strength) for unit in guards) / 25

        needed = self.mission.need - (len(self.sites) - len(standing))
        return sorted(standing, key=effort)[: max(0, needed)]

    def standing_point(self, site: Site, unit: AnyUnit) -> tuple[Point, float]:
        inside = unit.kind.is_on_foot or unit.kind is Kind.JUMP
        return site.shape.centre, 1.0 if inside else site.reach + BUNKER_SIZE[1] / 2 + unit.base

    def adjust_goal(self, game: AnyState, unit: AnyUnit, site: Site, goal: Goal) -> Goal:
        if unit.side is BattleSide.DEFENDER:
            return replace(goal, urgency=max(goal.urgency, 0.3))
        return replace(goal, structure=self._pieces[site])

    def after_turn(self, game: AnyState, side: BattleSide) -> Verdict | None:
        fallen = len(self.sites) - len(self.standing(game))
        if fallen < self.mission.need:
            return None
        return Verdict(
            BattleSide.ATTACKER, f"The attacker has destroyed {counted(fallen, 'bunker')}."
        )

    def verdict(self, game: AnyState) -> Verdict:
        standing = self.standing(game)
        fallen = len(self.sites) - len(standing)
        held = sum(self.holder(game, site) is BattleSide.ATTACKER for site in standing)
        reason = (
            f"The attacker has destroyed or holds {counted(fallen + held, 'bunker')}, "
            f"and needed {self.mission.need}."
        )
        return pass_or_fail(fallen + held >= self.mission.need, reason)
