"""Follows a Report's log with its own arithmetic, and fails at anything that the rules forbid."""

import math
from collections import Counter

SPEED = {"infantry": 6, "scouts": 6, "cavalry": 6, "walker": 6}
VEHICLES = ("vehicle", "skimmer", "walker")
ROUNDING = 0.02


def gap_to_shape(shape, point):
    x, y = point
    if shape["type"] == "circle":
        return max(0, math.dist(point, (shape["x"], shape["y"])) - shape["radius"])
    across = max(shape["x"] - x, 0, x - shape["x"] - shape["width"])
    return math.hypot(across, max(shape["y"] - y, 0, y - shape["y"] - shape["height"]))


def is_one_chain(points, link):
    joined, apart = points[:1], points[1:]
    for point in joined:
        joined += [other for other in apart if math.dist(point, other) <= link]
        apart = [other for other in apart if other not in joined]
    return not apart


class Referee:
    def __init__(self, report, weapons):
        self.report, self.weapons = report, weapons
        self.units = {unit["id"]: unit for unit in report["roster"]}
        self.owner = {m["id"]: unit for unit in report["roster"] for m in unit["models"]}
        self.radius = {m["id"]: m["radius"] for u in report["roster"] for m in u["models"]}
        self.pieces = {piece["id"]: piece for piece in report["table"]["pieces"]}
        self.at, self.wounds, self.dead, self.fled = {}, {}, set(), set()
        self.damaged, self.deaths, self.moves, self.sight = set(), Counter(), Counter(), {}
        self.scores = Counter()

    def follow(self):
        for entry in self.report["log"]:
            assert entry["text"], entry
            for roll in entry.get("rolls", ()):
                assert all(1 <= die <= roll.get("sides", 6) for die in roll["dice"]), entry
            if entry["type"] == "turn":
                self.moves.clear()
                self.sight.clear()
            self.check_move(entry)
            self.check_shots(entry)
            self.apply(entry)
            self.check_bases(entry)
        assert self.report["log"][-1]["type"] == "end"
        self.check_models()
        return self

    def standing(self, unit):
        return [tuple(self.at[m["id"]]) for m in unit["models"] if m["id"] in self.at]

    def check_move(self, entry):
        moved = [model for model in entry.get("place", ()) if model in self.at]
        if not moved:
            return
        unit = self.owner[moved[0]]
        manner = entry.get("manner", "move")
        most = {"charge": 12 if unit["kind"] == "cavalry" else 6, "close-up": 6}.get(manner)
        most = most or (12 if "falls back" in entry["text"] else SPEED.get(unit["kind"], 12))
        for model in moved:
            step = math.dist(self.at[model], entry["place"][model])
            assert step <= min(most, entry.get("allowed", most)) + 1e-9, entry
        if " moves " in entry["text"] or manner == "charge":
            self.moves[unit["id"], manner] += 1
            assert self.moves[unit["id"], manner] == 1, entry
        link = 2 + 2 * self.radius[moved[0]]
        if manner != "close-up" and is_one_chain(self.standing(unit), link - 0.05):
            assert is_one_chain([tuple(p) for p in entry["place"].values()], link + ROUNDING), entry

    def check_shots(self, entry):
        if "sight" in entry:
            self.sight[entry["unit"]] = entry["sight"]
        if entry["type"] != "attack":
            return
        assert {roll["for"] for roll in entry["rolls"]} <= {"hit", "wound", "save"}, entry
        firer = self.units[entry["unit"]]
        target = self.units.get(entry.get("target_unit"))
        bases = firer["models"][0]["radius"] + (target["models"][0]["radius"] if target else 0)
        for line in entry.get("lines", ()):
            reach = min(self.weapons[entry["weapon"]].range, self.sight.get(firer["id"], math.inf))
            assert math.dist(line[:2], line[2:]) - bases <= reach + ROUNDING, entry
            assert tuple(line[:2]) in self.standing(firer), entry

    def apply(self, entry):
        for piece in entry.get("remove_pieces", ()):
            del self.pieces[piece]
        self.pieces |= {piece["id"]: piece for piece in entry.get("add_pieces", ())}
        if entry.get("rule") == "R9":
            self.scores[entry["side"]] += entry["points"]
        if entry.get("rule") == "R8":
            self.dead -= set(entry["wounds"])
            self.fled.discard(entry["unit"])
        assert not self.dead & set(entry.get("place", ())), entry
        self.at |= entry.get("place", {})
        self.wounds |= entry.get("wounds", {})
        self.damaged |= {
            u for u, state in entry.get("states", {}).items() if state in ("damaged", "immobilised")
        }
        if entry.get("fate") == "fled":
            self.fled.add(entry["unit"])
        for model in entry.get("remove", ()):
            self.at.pop(model, None)
            if entry["type"] != "leave" and not entry.get("alarm"):
                assert model not in self.dead, entry
                self.dead.add(model)
                self.deaths[self.owner[model]["id"]] += 1

    def check_bases(self, entry):
        table = self.report["table"]
        for model, (x, y) in entry.get("place", {}).items():
            radius = self.radius[model]
            assert radius <= x <= table["width"] - radius, entry
            assert radius <= y <= table["height"] - radius, entry
            for other, point in self.at.items():
                apart = math.dist((x, y), point)
                assert other == model or apart >= radius + self.radius[other], (other, entry)
            for piece in self.pieces.values():
                barred = self.owner[model]["kind"] in ("vehicle", "bike", "walker")
                if piece["impassable"] or (barred and piece["kind"] == "tank-trap"):
                    assert gap_to_shape(piece["shape"], (x, y)) >= radius - ROUNDING, entry

    def check_models(self):
        for unit in self.units.values():
            ids = {model["id"] for model in unit["models"]}
            assert unit["lost"] == min(len(ids), self.deaths[unit["id"]]), unit
            on_table = ids & set(self.at)
            assert on_table == (ids - self.dead if unit["fate"] == "table" else set()), unit
            assert (unit["fate"] == "destroyed") == (ids <= self.dead), unit
        assert {side: self.scores[side] for side in self.report["sides"]} == self.report[
            "victory_points"
        ]

    def plain_victory_points(self, side, wipe_out_factor=1):
        """R9 from how the log left each enemy unit."""
        total = 0
        for unit in self.units.values():
            models = unit["models"]
            lost = sum(model["id"] in self.dead for model in models)
            left = self.wounds.get(models[0]["id"], models[0]["wounds"])
            if unit["side"] == side:
                continue
            if lost == len(models):
                total += unit["points"] * wipe_out_factor
            elif unit["id"] in self.fled:
                total += unit["points"]
            elif unit["kind"] in VEHICLES:
                total += unit["points"] / 2 * (unit["id"] in self.damaged)
            elif lost > len(models) / 2 or (len(models) == 1 and left < models[0]["wounds"] / 2):
                total += unit["points"] / 2
        return total
