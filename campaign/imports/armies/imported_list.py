"""Collect the units that a reader finds, within the limits on an army, and read prices."""

import re
from dataclasses import dataclass, field

from typing_extensions import TypedDict

from campaign.imports.uploads import broken_file, tidy_name
from rulebook import limits
from rulebook.armies.list_document import check_size
from rulebook.armies.statistics import Statistics
from rulebook.armies.units import Unit
from rulebook.refusal import TooLarge
from rulebook.schema import quoted
from rulebook.table.kinds import Kind, Role

# 1,260 or 1.995 or 2 000 or 1'990: three digits after a mark make thousands, and fewer a fraction.
NUMBER_PATTERN = r"(?:[1-9]\d{0,2}(?:[.,'\u2019 ]\d{3}){1,2}|\d{1,9})(?:[.,]\d{1,2})?"
POINTS_WORD = r"(?:points?|pts?|pnts|punkte?|pkte?|puntos?|ptos|punti|pontos|punten|ポイント|分|点)"
_MOST_UNUSED = 500
_LONGEST_UNUSED = 200


def parse_number(text: str) -> float:
    """Read a number from text that matches NUMBER_PATTERN."""
    fraction = re.search(r"[.,](\d{1,2})$", text)
    digits = re.sub(r"\D", "", text[: fraction.start()] if fraction else text)
    return float(f"{digits}.{fraction[1] if fraction else 0}")


def too_many_units() -> TooLarge:
    detail = f"An army may have at most {limits.UNITS_IN_ARMY} units, and this list has more."
    return TooLarge("too_many_units", detail)


def share_out(points: float, members: int) -> list[int]:
    """Divide a price evenly, in whole points that add up to it."""
    share, spare = divmod(int(points + 0.5), members)
    return [share + (at < spare) for at in range(members)]


class UnusedLine(TypedDict):
    """A line of the text that was not used. For a selection of a roster, `line` is null."""

    line: int | None
    text: str


@dataclass
class ImportedList:
    """The name, units and warnings that a reader has found so far.

    `guessed` and `transports` hold places in `units`: those whose number of models is a guess, and
    those that should have seats.
    """

    name: str = ""
    declared_points: list[float] = field(default_factory=list)
    declared_units: int | None = None
    declared_models: int | None = None
    states_kinds: bool = False
    guessed: list[int] = field(default_factory=list)
    transports: list[int] = field(default_factory=list)
    unused: list[UnusedLine] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def points(self) -> int:
        return sum(unit.points for unit in self.units)

    def add(
        self,
        name: str,
        models: int,
        points: float,
        kind: Kind,
        role: Role | None,
        seats: int = 0,
        *,
        is_guess: bool = False,
        is_transport: bool = False,
        statistics: Statistics | None = None,
    ) -> None:
        if len(self.units) >= limits.UNITS_IN_ARMY:
            raise too_many_units()
        name = tidy_name(name) or f"Unit {len(self.units) + 1}"
        if models < 1:
            raise broken_file(f"{quoted(name)} has {models} models, and a unit needs at least one.")
        rounded = max(0, int(points + 0.5))
        if abs(rounded - points) > 0.001:
            self.warnings.append(f"{name} costs {points:g} points, which was read as {rounded:,}.")
        role = role or (Role.TROOPS if kind is Kind.INFANTRY else Role.OTHER)
        seats = min(seats, limits.MODELS_A_SIDE) if kind.is_vehicle else 0
        if is_guess:
            self.guessed.append(len(self.units))
        if is_transport:
            self.transports.append(len(self.units))
        self.units.append(Unit("", name, models, rounded, kind, role, seats, statistics=statistics))

    def leave_out(self, text: str, line: int | None = None) -> None:
        """Note a line, or a selection of a roster, that gave the list nothing."""
        self.unused.append({"line": line, "text": " ".join(text[:_LONGEST_UNUSED].split())})

    def warn_of_guesses(self) -> None:
        if names := ", ".join(dict.fromkeys(self.units[at].name for at in self.guessed)):
            self.warnings.append(f"The number of models is a guess for {names}.")

    def warn_of_shared_price(self, regiment: str, points: float) -> None:
        self.warnings.append(
            f"{tidy_name(regiment)} is bought whole, so its {points:g} points were shared out "
            "among its members."
        )

    def finish(self) -> None:
        """Check the list's size, and warn of what it lacks and of each total that it misses."""
        check_size(self.units, "file")
        self.name = tidy_name(self.name)
        seatless = (self.units[at].name for at in self.transports if not self.units[at].seats)
        if names := ", ".join(dict.fromkeys(seatless)):
            self.warnings.append(
                f"The list gives no seats for {names}. Fill them in, as they decide whether "
                "the army is mounted."
            )
        if not self.units:
            self.warnings.append("The list has no units.")
        self._compare_totals()
        if len(self.unused) > _MOST_UNUSED:
            self.warnings.append(
                f"{len(self.unused):,} lines were not used. The first {_MOST_UNUSED} are shown."
            )
            del self.unused[_MOST_UNUSED:]

    def _compare_totals(self) -> None:
        for declared in dict.fromkeys(map(round, self.declared_points)):
            if declared != self.points:
                self.warnings.append(
                    f"The list declares {declared} points, but its units add up to {self.points}."
                )
        for noun, stated, read in (
            ("units", self.declared_units, len(self.units)),
            ("models", self.declared_models, sum(unit.models for unit in self.units)),
        ):
            if stated not in (None, read):
                self.warnings.append(f"The list declares {stated} {noun}, but has {read} as read.")
