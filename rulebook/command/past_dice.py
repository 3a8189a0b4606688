"""The chance that a commanded battle has used so far, apart from the seed that would foretell more.

With it, a battle can be exported in the middle, and go on elsewhere from a new seed (B4).
"""

from typing import Annotated

from pydantic import Field

from rulebook.battle.document import Battle
from rulebook.battle.setting_up import Streams, stream_seed
from rulebook.dice import Stream
from rulebook.schema import Schema

# Every die of a battle has 3, 6 or 24 sides, so a letter of these 24 settles it.
_FACES = "abcdefghijklmnopqrstuvwx"
_Seed = Annotated[str, Field(pattern=r"^[0-9a-f]{1,16}$")]


class PastDice(Schema):
    """The seeds of a battle's terrain and of its choices that are not dice, and each die so far."""

    terrain: _Seed
    choices: _Seed
    dice: Annotated[str, Field(pattern=r"^[a-x]*$", max_length=2_000_000)] = ""


class Recorder:
    """Gives a battle its streams, which begin with any `past` dice, and notes each die rolled."""

    def __init__(self, battle: Battle, past: PastDice | None) -> None:
        self.past = past or PastDice(
            terrain=f"{stream_seed(battle, 'terrain'):x}",
            choices=f"{stream_seed(battle, 'whim'):x}",
        )
        self.rolled: list[str] = []
        dice = Stream(stream_seed(battle, "dice"))
        self._earlier = ((_FACES.index(face) + 0.5) / len(_FACES) for face in self.past.dice)
        self._from_seed = dice.fraction
        dice.fraction = self._roll
        terrain, choices = (
            Stream(int(seed, 16)) for seed in (self.past.terrain, self.past.choices)
        )
        self.streams = Streams(terrain, dice, choices)

    def so_far(self) -> PastDice:
        return self.past.model_copy(update={"dice": "".join(self.rolled)})

    def _roll(self) -> float:
        # The seed's die is drawn even where a past one stands in for it, or it would come again.
        fraction = next(self._earlier, self._from_seed())
        self.rolled.append(_FACES[int(fraction * len(_FACES))])
        return fraction
