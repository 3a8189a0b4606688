"""The rolls that one viewer may see, their spread, and the record to check them by (C18)."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Count, Q, QuerySet
from typing_extensions import TypedDict

from campaign.core.paging import newest_first
from campaign.core.viewer import Viewer
from campaign.models import Engagement, Roll
from campaign.state.documents.answers import SeedDocument
from campaign.state.seeds import seeds
from rulebook.dice import fairness
from rulebook.dice.record import FORMAT

PUBLIC_PURPOSES = (
    "disengage",
    "city-fight",
    "spot",
    "mission",
    "battlefield",
    "defender",
    "initiative",
    "battle",
    "pack",
)


class LedgerRollDocument(TypedDict):
    """One die that was rolled.

    `roll` is the bare die. A `secret` one comes from its turn's spotting seed.

    `player` or `team` rolled it; the mission table's die and set-up dice are nobody's.
    One with `earlier_seed` was rolled before an import, whose seed stayed behind.
    """

    id: str
    line: int
    turn: int
    label: str
    purpose: str
    secret: bool
    earlier_seed: bool
    player: str | None
    team: str | None
    engagement: str | None
    die: int
    roll: int
    modifier: int


class BattleSeedDocument(TypedDict):
    """The seed of a computer battle, and the label that it was drawn under."""

    line: int
    turn: int
    label: str
    engagement: str
    seed: int


class DiceRecordDocument(TypedDict):
    """What `hexfront verify-dice` reads. A battle is listed once its turn's seed is published."""

    format: int
    campaign: str
    name: str
    turns: list[SeedDocument]
    rolls: list[LedgerRollDocument]
    battles: list[BattleSeedDocument]


class SpreadDocument(TypedDict):
    """How often each face came up.

    Six-sided dice only. `counts` are of the faces 1 to 6. The first entry is of all of them.

    `chance` is how often fair dice are at least this uneven; null with too few rolls to say.
    """

    name: str
    player: str | None
    rolls: int
    counts: list[int]
    mean: float | None
    chance: float | None
    verdict: str


def rolls(viewer: Viewer, after: str | None, limit: int) -> list[LedgerRollDocument]:
    """A page of the rolls that the viewer may see, newest first."""
    return _describe(newest_first(_visible(viewer), after, limit))


def record(viewer: Viewer) -> DiceRecordDocument:
    """All that the viewer needs to check the dice against the published seeds."""
    turns = seeds(viewer)
    published = {(turn["line"], turn["turn"]) for turn in turns if "seed" in turn}
    fought = viewer.campaign.engagements.filter(battle__isnull=False, handed_over_in__isnull=False)
    columns = ("id", "ordinal", "handed_over_in__line", "handed_over_in__number")
    battles = fought.values_list(*columns, "battle__document").iterator(100)
    return {
        "format": FORMAT,
        "campaign": viewer.campaign.id,
        "name": viewer.campaign.name,
        "turns": turns,
        "rolls": _describe(_visible(viewer)),
        "battles": [
            {
                "line": line,
                "turn": turn,
                "label": f"line-{line}/turn-{turn}/engagement-{ordinal}/battle",
                "engagement": id_,
                "seed": document["seed"],
            }
            for id_, ordinal, line, turn, document in battles
            if (line, turn) in published
        ],
    }


def spreads(viewer: Viewer) -> list[SpreadDocument]:
    """How often each face came up: in all, for each player, and for each team's lookouts."""
    counts: defaultdict[str, list[int]] = defaultdict(lambda: [0] * fairness.SIDES)
    everyone = [0] * fairness.SIDES
    tallies = _visible(viewer).filter(sides=fairness.SIDES).order_by()
    for seat, side, face, count in tallies.values_list("seat", "side", "value").annotate(
        Count("pk")
    ):
        counts[seat or side][face - 1] += count
        everyone[face - 1] += count
    teams = sorted(side for side in counts if side.startswith("team:"))
    return [
        _spread("All dice", None, everyone),
        *(_spread(seat.name, seat.id, counts[seat.id]) for seat in viewer.campaign.seats.present()),
        *(_spread(f"Lookouts of {_team(side)}", None, counts[side]) for side in teams),
    ]


def _visible(viewer: Viewer) -> QuerySet[Roll]:
    rows = Roll.objects.filter(turn__campaign=viewer.campaign)
    if viewer.sees_all:
        return rows
    open_to_them = Q(purpose__in=PUBLIC_PURPOSES)
    if seat := viewer.seat:
        # The rest, such as a model's roll to recover, would tell of an army's list (C10).
        side = viewer.campaign.seats.filter(Q(team=seat.team) if seat.team else Q(id=seat.id))
        theirs = Engagement.objects.filter(Q(mover_seat__in=side) | Q(target_seat__in=side))
        open_to_them |= Q(engagement__in=theirs | viewer.campaign.engagements.of_seat(seat))
    return rows.filter(open_to_them, secret=False)


def _describe(rows: QuerySet[Roll]) -> list[LedgerRollDocument]:
    found: Iterable[Roll] = rows.select_related("turn").defer("turn__snapshot", "turn__scores")
    return [
        {
            "id": roll.id,
            "line": roll.turn.line,
            "turn": roll.turn.number,
            "label": roll.label,
            "purpose": roll.purpose,
            "secret": roll.secret,
            "earlier_seed": roll.earlier_seed,
            "player": roll.seat_id or (None if _team(roll.side) else roll.side or None),
            "team": _team(roll.side),
            "engagement": roll.engagement_id,
            "die": roll.sides,
            "roll": roll.value,
            "modifier": roll.modifier,
        }
        for roll in found
    ]


def _team(side: str) -> str | None:
    return side.removeprefix("team:") if side.startswith("team:") else None


def _spread(name: str, player: str | None, counts: list[int]) -> SpreadDocument:
    total, chance = sum(counts), fairness.chance_of(counts)
    pips = sum(face * count for face, count in enumerate(counts, 1))
    return {
        "name": name,
        "player": player,
        "rolls": total,
        "counts": counts,
        "mean": round(pips / total, 2) if total else None,
        "chance": None if chance is None else round(chance, 4),
        "verdict": fairness.verdict(counts),
    }
