"""Works out the chance of each number of models removed, from what one attack does.

Attacks land on one model until it is removed, and then on the next. The sums count ways, in whole
numbers over one denominator, since fractions would be reduced at every step.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

NEVER, ALWAYS = Fraction(0), Fraction(1)


class Harm(NamedTuple):
    """The chances that one attack takes a wound, and that it removes a model whatever its wounds.

    With `kills_last`, all the single wounds are taken before any model is killed outright.
    """

    wound: Fraction = NEVER
    kill: Fraction = NEVER
    kills_last: bool = False


def pass_chance(need: int) -> Fraction:
    """Return the chance of `need` or more on a d6."""
    return Fraction(min(6, max(0, 7 - need)), 6)


def failed_save_chance(save: int | None) -> Fraction:
    return ALWAYS if save is None else 1 - pass_chance(save)


def successes(tries: int, chance: Fraction) -> list[Fraction]:
    """Return the chances of 0, 1, … successes in so many tries."""
    return removed(Harm(kill=chance), tries, models=tries, wounds=1)


def removed(harm: Harm, attacks: int, *, models: int, wounds: int) -> list[Fraction]:
    """Return the chances that 0, 1, … models are removed, by attacks whose dice are independent."""
    if not harm.kill:
        return _by_counting(harm.wound, attacks, models, wounds)
    if not harm.wound or wounds == 1:
        return _by_counting(harm.wound + harm.kill, attacks, models, 1)
    # Misses change nothing, so only the attacks that tell are followed, however many are made.
    tells = harm.wound + harm.kill
    telling = Harm(harm.wound / tells, harm.kill / tells, harm.kills_last)
    unit = _TargetUnit(telling, models, wounds)
    counts, out_of = _binomial_ways(tells, attacks, models * wounds - 1)
    most = len(counts) - 1
    weights = [count * unit.outcomes ** (most - number) for number, count in enumerate(counts)]
    return unit.chances(unit.struck_by_some([1], weights), out_of * unit.outcomes**most)


def removed_by_volleys(
    harm: Harm, volleys: Sequence[Sequence[Fraction]], *, models: int, wounds: int
) -> list[Fraction]:
    """Do as `removed` does, for attacks whose dice depend on one another within a volley.

    Each volley gives the chances that 0, 1, … of its attacks get as far as `harm`.
    """
    unit = _TargetUnit(harm, models, wounds)
    ways, out_of = [1], 1
    for volley in volleys:
        each = [chance / unit.outcomes**number for number, chance in enumerate(volley)]
        weights, common = _as_ways(each)
        ways, out_of = unit.struck_by_some(ways, weights), out_of * common
    return unit.chances(ways, out_of)


class _TargetUnit:
    """Counts the ways in which a unit can be hurt.

    In a list of ways, place n is for n wounds gone. A unit wiped out falls off the end.
    """

    def __init__(self, harm: Harm, models: int, wounds: int) -> None:
        (self.wound, self.kill), self.outcomes = _as_ways([harm.wound, harm.kill])
        self.kills_last, self.models, self.wounds = harm.kills_last, models, wounds

    def struck(self, ways: list[int]) -> list[int]:
        wound, kill, each = self.wound, self.kill, self.wounds
        miss, space = self.outcomes - wound - kill, [0] * each
        after = [
            miss * a + wound * b for a, b in zip(ways + space, [0, *ways, *space], strict=False)
        ]
        if self.kills_last:
            after[each:] = [a + kill * b for a, b in zip(after[each:], ways, strict=True)]
        else:
            for start in range(0, len(ways), each):
                after[start + each] += kill * sum(ways[start : start + each])
        return after[: self.models * each]

    def struck_by_some(self, ways: list[int], weights: Sequence[int]) -> list[int]:
        """Add up the ways after 0, 1, … attacks, each number of them with its weight."""
        after: list[int] = []
        for weight in reversed(weights):  # Horner's rule
            after = self.struck(after)
            after += [0] * (len(ways) - len(after))
            after[: len(ways)] = [a + weight * b for a, b in zip(after, ways, strict=False)]
        return after

    def chances(self, ways: list[int], out_of: int) -> list[Fraction]:
        return _by_models(ways, out_of, self.models, self.wounds)


def _by_counting(chance: Fraction, attacks: int, models: int, each: int) -> list[Fraction]:
    """Sum the binomial terms.

    Where every `each` successes remove a model, the binomial terms are the whole answer.
    """
    return _by_models(*_binomial_ways(chance, attacks, models * each - 1), models, each)


def _binomial_ways(chance: Fraction, tries: int, most: int) -> tuple[list[int], int]:
    """Count the ways to 0, 1, … `most` successes at most, and the ways in all."""
    good, bad = chance.numerator, chance.denominator - chance.numerator
    if not bad:
        return ([0] * tries + [1])[: most + 1], 1
    ways = [bad**tries]
    for count in range(min(tries, most)):
        ways.append(ways[-1] * (good * (tries - count)) // (bad * (count + 1)))
    return ways, chance.denominator**tries


def _by_models(ways: list[int], out_of: int, models: int, each: int) -> list[Fraction]:
    survives = [sum(ways[start : start + each]) for start in range(0, models * each, each)]
    return [Fraction(count, out_of) for count in (*survives, out_of - sum(survives))]


def _as_ways(chances: Sequence[Fraction]) -> tuple[list[int], int]:
    common = math.lcm(*(chance.denominator for chance in chances))
    return [chance.numerator * common // chance.denominator for chance in chances], common
