"""The numbers of the map game, as one campaign plays it."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import resources

from rulebook.documents import Document, read_format

FORMAT = 1


@dataclass(frozen=True)
class Movement:
    """In thirds of a movement point (M5)."""

    foot: int
    mounted: int
    sea: int
    road_step: int
    free_road_steps: int
    mountains_need: int
    water: int
    landing: int
    terrain: Mapping[str, int] = field(hash=False)

    @property
    def longest_move(self) -> int:
        """No move enters more hexes than this."""
        cheapest = min(self.road_step, self.water, self.landing, *self.terrain.values())
        return max(self.foot, self.mounted, self.sea) // cheapest + self.free_road_steps


@dataclass(frozen=True)
class Disengaging:
    need: int
    small_army_points: int
    small_army_bonus: int


@dataclass(frozen=True)
class Spotting:
    need: int
    range: int
    scouts_bonus: int
    cover_penalty: int
    cover: Sequence[str]


@dataclass(frozen=True)
class Recovery:
    winner_need: int
    other_need: int


@dataclass(frozen=True)
class Scoring:
    city: int
    other_holding: int
    draw: int
    conquest_holdings: int


@dataclass(frozen=True)
class Ruleset:
    movement: Movement
    disengaging: Disengaging
    spotting: Spotting
    missions: Mapping[str, Mapping[str, Sequence[str]]]
    recovery: Recovery
    scoring: Scoring


def default_ruleset() -> Document:
    return tomllib.loads((resources.files("rulebook") / "data/campaign.toml").read_text("utf-8"))


def load_ruleset(document: Document) -> Ruleset:
    """From a campaign's stored copy of `default_ruleset`."""
    read_format(document, "ruleset", FORMAT)
    return Ruleset(
        movement=Movement(**document["movement"]),
        disengaging=Disengaging(**document["disengaging"]),
        spotting=Spotting(**document["spotting"]),
        missions=document["missions"],
        recovery=Recovery(**document["recovery"]),
        scoring=Scoring(**document["scoring"]),
    )
