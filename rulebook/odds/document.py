"""The question that `odds/` takes, and its answer. docs/odds.md describes both."""

import math

from rulebook import limits
from rulebook.battle.document import chosen_catalogue
from rulebook.documents import (
    Document,
    read_choice,
    read_flag,
    read_name,
    read_object,
    read_whole,
)
from rulebook.odds.calculator import FACINGS, Attack, Odds
from rulebook.refusal import TooLarge

MOST_ATTACKS = 500


def work_out(document: object) -> Document:
    given = read_object(
        document,
        "",
        required=("attacker", "weapon", "target"),
        optional=("system", "catalogue", *Attack._fields),
    )
    attack = _read_attack(given)
    odds = chosen_catalogue(given, "").rules.calculator().odds(attack)
    removed = [str(chance) for chance in odds.removed]
    return {"removed": removed, "mean": mean(odds), "steps": list(odds.steps)}


def mean(odds: Odds) -> float:
    return math.fsum(number * float(chance) for number, chance in enumerate(odds.removed))


def read_count(value: object, field: str, most: int) -> int:
    """From 1 to a stated limit, past which it is too large and not merely malformed."""
    if isinstance(value, int | float) and value > most:
        raise TooLarge(f"too_many_{field}", f"There may be at most {most:,} {field}.", field=field)
    return read_whole(value, field, 1, most)


def _read_attack(given: Document) -> Attack:
    save = given.get("cover_save")
    return Attack(
        attacker=read_name(given["attacker"], "attacker"),
        weapon=read_name(given["weapon"], "weapon"),
        target=read_name(given["target"], "target"),
        attacks=read_count(given.get("attacks", 1), "attacks", MOST_ATTACKS),
        models=read_count(given.get("models", 1), "models", limits.MODELS_A_SIDE),
        cover=read_flag(given.get("cover", save is not None), "cover"),
        cover_save=None if save is None else read_whole(save, "cover_save", 2, 6),
        facing=read_choice(given.get("facing", FACINGS[0]), "facing", FACINGS),
        moved=read_flag(given.get("moved", True), "moved"),
    )
