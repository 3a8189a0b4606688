"""What running a rule or an action gives, and where its dice come from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from rulebook.dice import Dice
from rulebook.packs import facts
from rulebook.packs.checker import Uses
from rulebook.packs.definitions import Definitions
from rulebook.packs.facts import Fact, Won
from rulebook.packs.run import Secrecy
from rulebook.packs.world import World


class DiceSource(Protocol):
    """Gives dice for the ledger (C18). The caller makes `scope` unique within the turn."""

    def __call__(self, scope: str, *, secret: bool) -> Dice: ...


@dataclass(frozen=True)
class Outcome:
    """What the rule or action named `cause` did for a player, or for nobody as a turn began.

    If it was `skipped`, it ran out of steps and did nothing; with no `player`, for anybody (P9).
    """

    cause: str
    player: str | None
    facts: tuple[Fact, ...] = ()
    skipped: bool = False


def secrecy(uses: Uses, world: World) -> Secrecy:
    fogged = (uses.armies and world.fog != "off") or (uses.hexes and world.fog == "full")
    return Secrecy(fogged, secret=fogged or uses.secrets)


def winners(outcomes: Iterable[Outcome]) -> set[str]:
    return {fact.player for each in outcomes for fact in each.facts if isinstance(fact, Won)}


class Win(NamedTuple):
    """The players who won at one moment, and the names of the rules by which they did."""

    players: set[str]
    rules: list[str]


def first_win(outcomes: Sequence[Outcome]) -> Win | None:
    """Return who has won by one moment's outcomes, if anybody has."""
    rules = list(dict.fromkeys(each.cause for each in outcomes if winners([each])))
    return Win(winners(outcomes), rules) if rules else None


def lasting(outcomes: Iterable[Outcome], pack: Definitions, turn: int) -> list[Outcome]:
    """Keep, of an earlier turn's outcomes, only what would have lasted until `turn` (P9)."""

    def lasts(fact: Fact) -> bool:
        match fact:
            case facts.CounterChanged(counter):
                return not pack.all_counters[counter].resets
            case facts.TagChanged(after=facts.TagState(last_turn)):
                return last_turn is None or last_turn >= turn
        return not isinstance(fact, facts.ArmyHalted)

    return [replace(each, facts=tuple(filter(lasts, each.facts))) for each in outcomes]


def concerned(fact: Fact, me: str | None) -> set[str] | None:
    """Return the players whom a fact of `me`'s rule touches, or None for all. They are told."""
    players: Iterable[str | None]
    match fact:
        case facts.CounterChanged() | facts.TagChanged():
            players = [fact.owner]
        case facts.OwnerChanged():
            players = [fact.before, fact.after]
        case facts.TableRolled() | facts.DiceRolled():
            players = [me]
        case _ if fact.readers is None:
            return None
        case _:
            players = fact.readers
    return {player for player in players if player}
