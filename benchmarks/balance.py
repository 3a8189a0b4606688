"""Measures how fair missions and points are: `python -m benchmarks.balance [--runs N] [NAME...]`.

Exits with 1 if a target is missed. docs/battles.md gives the targets and the latest figures.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from benchmarks.extreme_lists import extreme_lists
from campaign.imports.army_import import import_army
from campaign.imports.uploads import Upload
from rulebook.armies.catalogue import built_in_catalogue, default_catalogue
from rulebook.battle import fight, read_battle
from rulebook.hexmap.terrain import Terrain
from rulebook.schema import Document

URBAN = ("blitz", "strong-point-attack", "bunker-assault", "city-fight")
MIXED = {"points": 750}
SIZES = (250, 500, 750, 1000, 1500)
TERRAINS = ("clear", "hills", "forest")
MARINE_SQUAD = {
    "profile": "marine",
    "count": 9,
    "leader": "marine-sergeant",
    "options": ["flamer", "missile-launcher"],
}


@dataclass(frozen=True)
class Matchup:
    """Two armies, of which `first` must win from `least` to `most` percent of decided games."""

    name: str
    mission: str
    first: Document
    second: Document
    least: int
    most: int
    swap_roles: bool = False
    system: str = "squad"
    most_drawn: int = 50


def tyranids(points: int) -> Document:
    """Spend half the points on broods of twelve Termagants, and half on six Genestealers."""
    return {"units": squads("termagant", points / 2, 12) + squads("genestealer", points / 2, 6)}


def squads(profile: str, points: float, size: int) -> list[Document]:
    models = max(1, round(points / points_of({"units": [{"profile": profile}]})))
    count = -(-models // size)
    return [{"profile": profile, "count": len(range(n, models, count))} for n in range(count)]


def points_of(side: Document) -> int:
    return read_battle({"mission": "purge", "attacker": side, "defender": MIXED}).attacker.points


def matchups(files: Sequence[Path]) -> Iterator[Matchup]:
    for mission in built_in_catalogue("squad").missions:
        for points in SIZES if mission != "infestation" else SIZES[:1]:
            army = {"points": points}
            yield Matchup(f"{mission}-{points}", mission, army, army, 35, 65, most_drawn=20)
    for count in (2, 3, 6):
        marines = {"units": [MARINE_SQUAD] * count}
        points = points_of(marines)
        yield Matchup(
            f"marines-tyranids-{points}", "purge", marines, tyranids(points), 35, 65, True
        )
    for points in (250, 750):
        big, small = {"points": 2 * points}, {"points": points}
        yield Matchup(f"double-{points}", "purge", big, small, 90, 100, True)
    for profile in default_catalogue("squad")["stand_ins"]["profiles"]:
        army = {"units": squads(profile, 1000, 10)}
        yield Matchup(f"price-{profile}", "purge", army, {"points": points_of(army)}, 0, 65, True)
    for name, units in extreme_lists():
        yield from own_matchups(f"own-{name}", units)
    for file in files:
        yield from own_matchups(f"list-{file.stem}", imported_units(file))
    yield from warband_matchups()


def imported_units(file: Path) -> list[Document]:
    return [dict(unit) for unit in import_army([Upload(file.name, file.read_bytes())])["units"]]


def own_matchups(name: str, units: Sequence[object]) -> Iterator[Matchup]:
    army = {"units": units}
    points = points_of(army)
    yield Matchup(name, "purge", army, {"points": points}, 35, 65, True)
    yield Matchup(f"outnumbered-{name}", "purge", army, {"points": 2 * points}, 0, 15, True)


def warband_matchups() -> Iterator[Matchup]:
    band = {"points": 500}
    matchup = partial(Matchup, system="warband")
    for mission in built_in_catalogue("warband").missions:
        yield matchup(f"band-{mission}", mission, band, band, 30, 70)
    yield matchup("band-human-evil", "purge", band, {**band, "faction": "evil"}, 35, 65, True)
    for points in (250, 400):
        big, small = {"points": 2 * points}, {"points": points}
        yield matchup(f"band-double-{points}", "purge", big, small, 90, 100, True)


def run(runs: int, matchup: Matchup) -> Counter[str]:
    terrains = ("city",) if matchup.mission in URBAN else TERRAINS
    sides = {"attacker": matchup.first, "defender": matchup.second}
    battle = read_battle({"system": matchup.system, "mission": matchup.mission, **sides})
    swapped = replace(battle, attacker=battle.defender, defender=battle.attacker)
    tally: Counter[str] = Counter()
    for seed in range(runs):
        swap = matchup.swap_roles and seed % 2 == 1
        terrain = Terrain(terrains[seed % len(terrains)])
        report = fight(replace(swapped if swap else battle, seed=seed, terrain=terrain), log=False)
        winner, first = report["winner"], "defender" if swap else "attacker"
        tally["draw" if winner is None else "first" if winner == first else "second"] += 1
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="battles for each row")
    parser.add_argument("--lists", nargs="*", type=Path, default=[], help="army lists to import")
    parser.add_argument("names", nargs="*", help="only the rows whose names start like this")
    options = parser.parse_args()
    wanted = [m for m in matchups(options.lists) if m.name.startswith(tuple(options.names) or "")]
    print(f"{'':44}{'first':>7}{'second':>7}{'draw':>7}{'first, of decided':>19}  target")
    missed = False
    with Pool() as pool:
        for matchup, tally in zip(
            wanted, pool.imap(partial(run, options.runs), wanted), strict=True
        ):
            share = 100 * tally["first"] / max(1, tally["first"] + tally["second"])
            met = matchup.least <= share <= matchup.most
            met &= 100 * tally["draw"] <= matchup.most_drawn * options.runs
            missed |= not met
            print(
                f"{matchup.name[:44]:44}{tally['first']:7}{tally['second']:7}{tally['draw']:7}"
                f"{share:18.0f}%  {matchup.least} to {matchup.most}{'' if met else '  MISSED'}",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
