"""What a trial's child process is given, and what it answers after each turn."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from rulebook.schema import Document


class TrialRequest(TypedDict):
    """A draft, and a copy of the campaign's set-up. It holds nothing of its play or its people."""

    draft: Document
    saved_pack: Document | None
    settings: Document
    ruleset: Document
    catalogue: Document
    map: Document
    # Whether to play on a map that is generated for the draft instead.
    on_new_map: bool
    turns: int


class TurnLog(TypedDict):
    """What happened in one turn. `more` counts the lines that are left out."""

    turn: int
    lines: list[str]
    more: int


class Use(TypedDict):
    """How often an action was taken, or in how many turns a rule did something."""

    name: str
    times: int


class PlayerRow(TypedDict):
    """A player's figures, one for each of the report's `columns`."""

    name: str
    figures: list[int]


class Report(TypedDict):
    """The trial so far."""

    turns_played: int
    # Empty until the campaign has ended.
    winners: list[str]
    # What the log says of its end. A trial that an earlier version stored has none.
    ending: NotRequired[str]
    notes: list[str]
    rules: list[Use]
    actions: list[Use]
    columns: list[str]
    players: list[PlayerRow]
    log: list[TurnLog]


class Trial(TypedDict):
    """A trial as `PackDraft.trial` stores it. `version` is the draft's, and `heard` a timestamp."""

    id: str
    version: str
    turns: int
    status: Literal["running", "done", "stopped"]
    heard: float
    problem: NotRequired[str]
    report: NotRequired[Report]
