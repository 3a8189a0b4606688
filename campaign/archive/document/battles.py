"""The battles of an export: those that are over, and those that people are commanding."""

import hashlib
import json
from collections.abc import Mapping
from typing import Annotated, Literal

import orjson
from pydantic import Field, InstanceOf

from campaign.archive.document.fields import (
    Count,
    FromOne,
    ListOf,
    ServerText,
    Time,
)
from campaign.archive.document.ids import BattleId, CatalogueDigest, EngagementId
from campaign.archive.document.parts import Part, SomeKeys
from campaign.archive.document.set_aside import SetAside
from rulebook.armies.units import UnitId
from rulebook.command.answers import StepOrders
from rulebook.command.past_dice import PastDice
from rulebook.fields import Name, Number, Whole
from rulebook.schema import Document

_Side = Literal["attacker", "defender"]


class _MissionKeys(SomeKeys):
    id: Name
    name: Name


class _ArmyKeys(SomeKeys):
    name: Name
    entries: ListOf[UnitId]


class _SideKeys(SomeKeys):
    name: Name
    points: Count
    armies: ListOf[_ArmyKeys] = Field(default_factory=list)


class _Sides(SomeKeys):
    attacker: _SideKeys
    defender: _SideKeys


class _VictoryPoints(SomeKeys):
    attacker: Annotated[float, Number()]
    defender: Annotated[float, Number()]


class _RosterKeys(SomeKeys):
    side: _Side
    entry: UnitId | None
    fate: Name
    name: ServerText


class ReportKeys(SomeKeys):
    """What pages read of a battle's report. `checksum` guards the rest, which the replay reads."""

    format: Annotated[int, Whole(1, 1)]
    mission: _MissionKeys
    sides: _Sides
    winner: _Side | None
    reason: ServerText
    turns: Count
    victory_points: _VictoryPoints
    notes: ListOf[ServerText]
    table: SomeKeys
    roster: ListOf[_RosterKeys]
    log: ListOf[SomeKeys]


class TurnReference(Part):
    """Names one of the export's turns."""

    line: FromOne
    number: Count = Field(validation_alias="turn")


class ExportedBattle(Part):
    """A finished battle: its input, less the catalogue, and its report."""

    id: BattleId
    created: Time = Field(validation_alias="ordered_at")
    # The turn whose seed gave the battle its own, if that has been published (C18).
    seeded_in: TurnReference | None
    catalogue: CatalogueDigest
    # The rulebook checks it, once it has its catalogue back.
    document: Document = Field(validation_alias="input")
    # It has the `ReportKeys`, which are checked as its checksum is.
    report: InstanceOf[SetAside]
    checksum: Annotated[str, Field(max_length=64)]


class BattleInProgress(Part):
    """A battle that people are commanding: its input with no seed, their orders, and its dice."""

    engagement: EngagementId
    catalogue: CatalogueDigest
    document: Document = Field(validation_alias="input")
    answers: ListOf[StepOrders]
    past_dice: PastDice


def checksum(report: Mapping[str, object]) -> str:
    """Hash a report, however a tool has ordered its keys or spelt a whole number."""

    def number(digits: str) -> float:
        value = float(digits)
        return int(value) if value.is_integer() else value

    plainest = json.loads(orjson.dumps(report), parse_float=number)
    return hashlib.sha256(json.dumps(plainest, sort_keys=True).encode()).hexdigest()
