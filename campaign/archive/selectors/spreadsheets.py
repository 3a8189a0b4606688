"""Writes the standings and results as CSV, as one viewer knows them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from campaign.core.wording import together
from campaign.state.documents.engagements import EngagementDocument
from campaign.state.visible import VisibleState

Cell = str | float | None
_FORMULA = re.compile(r'(^|[;\t\r\n])(?=[ "]*[-=+@\uff0b\uff0d\uff1d\uff20])')
_PAGE = 500

_STANDINGS = ("Rank", "Side", "Players", "Factions", "Score", "Victories", "Cities", "Holdings")
_RESULTS = (
    *("Turn", "Hex", "Place", "Mission", "Mover", "Target", "Attacker", "Outcome", "Winner"),
    *("Mover victory points", "Target victory points", "Settled by", "Story"),
)


def standings_sheet(visible: VisibleState) -> bytes:
    """Write one row for each side, by rank."""
    players = visible.players_by_id()
    rows = []
    for side in visible.state()["standings"]:
        members = [players[player] for player in side["players"]]
        names = ", ".join(member["name"] for member in members)
        factions = ", ".join(member["faction"] for member in members if member["faction"])
        tallies = (side["score"], side["victories"], side["cities"], side["holdings"])
        rows.append((side["rank"], side["name"], names, factions, *tallies))
    return _sheet(_STANDINGS, rows)


def results_sheet(visible: VisibleState) -> bytes:
    """Write one row a result, oldest first. It names no army, so every viewer gets the same."""
    names = {id_: player["name"] for id_, player in visible.players_by_id().items()}
    rows: list[Sequence[Cell]] = []
    for engagement in _every_engagement(visible):
        result, aftermath = engagement["result"], engagement["aftermath"]
        if result is None or aftermath is None:
            continue
        mover, target = engagement["mover"], engagement["target"]
        player_of: dict[str | None, str] = {
            leader: together(names[player] for player in side)
            for leader, side in zip((mover, target), engagement["sides"], strict=True)
        }
        rows.append(
            (
                engagement["turn"],
                engagement["hex"],
                engagement["place"],
                engagement["mission_name"],
                player_of[mover],
                player_of[target],
                player_of.get(engagement["attacker"]),
                result["outcome"],
                player_of.get(result["winner"]),
                aftermath["victory_points"].get(mover),
                aftermath["victory_points"].get(target),
                aftermath["settled_by"],
                aftermath["story"],
                aftermath.get("grade"),
                engagement["origin"],
                engagement["stake_name"],
            )
        )
    # A campaign has the later columns only if it uses what they hold.
    grade, origin, stake = range(len(_RESULTS), len(_RESULTS) + 3)
    header, shown = (*_RESULTS, "Grade", "Origin", "Stake"), list(range(len(_RESULTS)))
    if visible.viewer.game.settings.grades or any(row[grade] for row in rows):
        shown.append(grade)
    if any(row[stake] for row in rows):
        shown += [origin, stake]
    return _sheet([header[at] for at in shown], ([row[at] for at in shown] for row in rows[::-1]))


def _every_engagement(visible: VisibleState) -> Iterator[EngagementDocument]:
    after = None
    while found := visible.engagements(after, _PAGE):
        yield from found
        after = found[-1]["id"]


def _sheet(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    """Write CSV with a byte order mark, without which Excel does not take it for UTF-8."""
    written = io.StringIO()
    writer = csv.writer(written, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(header)
    writer.writerows([_escape_formulas(cell) for cell in row] for row in rows)
    return written.getvalue().encode("utf-8-sig")


def _escape_formulas(cell: Cell) -> Cell:
    """Put an apostrophe before text that a spreadsheet would run as a formula.

    Where the list separator is a semicolon, a cell also starts after each one, and each line end.
    """
    if not isinstance(cell, str):
        return cell
    return _FORMULA.sub(r"\1'", cell)
