"""Seeded dice: labelled ones that players can check, and a fast stream for battles (C18)."""

import hashlib
import hmac
import itertools
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import floor
from typing import TypeVar

T = TypeVar("T")

# JSON numbers are exact in every language only up to here.
LARGEST_SEED = 2**53 - 1


def commitment(seed: str) -> str:
    """Return the SHA-256 of a seed, which is published when a turn begins (C18)."""
    return hashlib.sha256(seed.encode()).hexdigest()


def derive(seed: str, label: str, below: int) -> int:
    """Return a number in range(below). A draw that would bias it is drawn again (C18)."""
    fair = 2**64 - 2**64 % below
    draws = (
        int.from_bytes(hmac.digest(seed.encode(), f"{label}#{attempt}".encode(), "sha256")[:8])
        for attempt in itertools.count()
    )
    return next(draw for draw in draws if draw < fair) % below


@dataclass(frozen=True)
class Roll:
    """One roll of a die, and what it needed to pass."""

    purpose: str
    label: str
    sides: int
    value: int
    modifier: int = 0
    need: int | None = None
    army: str | None = None

    @property
    def passed(self) -> bool:
        return self.need is not None and self.value + self.modifier >= self.need


class Dice:
    """Dice whose rolls each come from the seed and their own label, so none moves another (C18)."""

    def __init__(self, seed: str, scope: str) -> None:
        self._seed = seed
        self._scope = scope
        self.log: list[Roll] = []

    def roll(
        self,
        purpose: str,
        *,
        sides: int = 6,
        army: str | None = None,
        modifier: int = 0,
        need: int | None = None,
    ) -> Roll:
        """Roll a die. The same purpose and army give the same roll, so ask for each once."""
        label = "/".join(part for part in (self._scope, purpose, army) if part)
        roll = Roll(purpose, label, sides, self._face(label, sides), modifier, need, army)
        self.log.append(roll)
        return roll

    def battle_seed(self) -> int:
        return derive(self._seed, f"{self._scope}/battle", LARGEST_SEED + 1)

    def _face(self, label: str, sides: int) -> int:
        return derive(self._seed, label, sides) + 1


class ExtremeDice(Dice):
    """Dice that always show their lowest face, or their highest, to bound what could happen."""

    def __init__(self, scope: str, *, high: bool) -> None:
        super().__init__("", scope)
        self._high = high

    def _face(self, label: str, sides: int) -> int:
        # Equal faces would never settle a roll-off, so there the two orders are opposites.
        is_roll_off = label.startswith(f"{self._scope}/initiative/")
        steps = derive(self._seed, label, sides) if is_roll_off else 0
        return sides - steps if self._high else 1 + steps


class Stream:
    """Dice in sequence. All come from `random()`, the one sequence that Python keeps stable."""

    def __init__(self, seed: int) -> None:
        self.fraction: Callable[[], float] = random.Random(seed).random

    def die(self, sides: int = 6) -> int:
        return floor(self.fraction() * sides) + 1

    def dice(self, count: int, sides: int = 6) -> list[int]:
        fraction, faces = self.fraction, []
        for _ in range(count):
            faces.append(floor(fraction() * sides) + 1)
        return faces

    def between(self, low: float, high: float) -> float:
        return low + self.fraction() * (high - low)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.fraction() * len(options))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction())
