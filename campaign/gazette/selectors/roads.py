"""Traces where each army went in a season, and how it fared."""

from collections import defaultdict
from itertools import pairwise

from campaign.album import selectors as album
from campaign.core.wording import together
from campaign.gazette.selectors.documents import (
    ArmyRecordDocument,
    StopDocument,
    WinsAndLossesDocument,
)
from campaign.gazette.selectors.phrases import spelled, where
from campaign.gazette.selectors.season import Season
from campaign.models import Army
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex
from rulebook.strategy.season.records import Tally, Verdict, tally_of

MOST_PLACES_NAMED = 6


def army_records(season: Season) -> dict[str, list[ArmyRecordDocument]]:
    """By player, describe each army that stood on the map between turns, or fought on it."""
    roads: defaultdict[str, list[StopDocument]] = defaultdict(list)
    verdicts: defaultdict[str, list[Verdict]] = defaultdict(list)

    def note_stop(army: str, turn: int, place: str) -> None:
        if not roads[army] or roads[army][-1]["hex"] != place:
            roads[army].append({"turn": turn, "hex": place})

    for turn in (0, *season.ended_turns):
        for result in season.results_in(turn):
            battle = season.battles[result.id]
            if not battle.on_the_map:
                continue
            for leader, side in zip((battle.mover_id, battle.target_id), result.sides, strict=True):
                if battle.holds_ground:
                    note_stop(leader, turn, battle.hex)
                for army_id in battle.armies_with(leader):
                    verdicts[army_id].append(result.verdict_for(side[0]))
        for seen in season.after(turn).armies:
            if seen["hex"]:
                note_stop(seen["id"], turn, seen["hex"])

    pictures = {photo.army_id: photo for photo in album.photos(season.viewer, engagement=None)}
    records: defaultdict[str, list[ArmyRecordDocument]] = defaultdict(list)
    for army in season.campaign.armies.defer("units"):
        if road := roads.get(army.id):
            records[army.seat_id].append(
                {
                    "id": army.id,
                    "name": army.name,
                    "tally": describe_tally(tally_of(verdicts[army.id])),
                    "road": road,
                    "text": f"{_journey(road, season.viewer.game.board)} {_fate(army)}",
                    "picture": album.describe(pictures[army.id]) if army.id in pictures else None,
                }
            )
    return records


def describe_tally(tally: Tally) -> WinsAndLossesDocument:
    return {"won": tally.won, "drew": tally.drew, "lost": tally.lost}


def length_of(road: list[StopDocument], board: Board) -> int:
    """Count a road's hexes, as the crow flies from each stop to the next."""
    places = (Hex.named(stop["hex"]) for stop in road)
    return sum(board.layout.distance(*leg) for leg in pairwise(places))


def _journey(road: list[StopDocument], board: Board) -> str:
    first, *between = (Hex.named(stop["hex"]) for stop in road)
    if not between:
        return f"It kept its post {where(first, board)}."
    last = between.pop()
    names = [board.names[at] for at in between if at in board.names and at not in (first, last)]
    passed = list(dict.fromkeys(names))[:MOST_PLACES_NAMED]
    way = f" by way of {together(passed)}" if passed else ""
    distance = spelled(length_of(road, board), "hex", "hexes")
    return (
        f"It began {where(first, board)}, covered {distance}{way}, and ended {where(last, board)}."
    )


def _fate(army: Army) -> str:
    if army.status == Army.Status.GONE:
        return f"It was destroyed in turn {army.gone_in_turn}."
    if army.status == Army.Status.REMOVED:
        return "It left the map before the end."
    return f"It finished with {army.points:,} points."
