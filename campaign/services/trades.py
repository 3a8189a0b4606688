"""C2: two adjacent armies of one player trade units, or merge."""

from collections.abc import Collection

from campaign.models import Army
from campaign.selectors.armies import check_on_the_map, find_known
from campaign.services import composition
from campaign.services.armies import require_owner
from campaign.services.door import Caller, Change, Status, changing_for
from rulebook import lists
from rulebook.documents import quoted
from rulebook.hexmap.movement import check_may_move
from rulebook.refusal import Illegal, Malformed
from rulebook.strategy import mustering


def trade(
    caller: Caller,
    army_id: str,
    *,
    to: str,
    units: Collection[str] = (),
    points: int = 0,
    merge: bool = False,
) -> Army:
    """Each of `units` changes army. With no lists, `points` go to `to`. `merge` gives it all.

    Returns `to`, unless the trade left that one empty.
    """
    with changing_for(Army, army_id, caller) as change:
        giver, taker = find_known(change, army_id), find_known(change, to)
        for army in (giver, taker):
            require_owner(change, army)
        change.require_status(Status.LOBBY, Status.RUNNING)
        for army in (giver, taker):
            check_on_the_map(army)
            check_may_move(army.piece)
        mustering.check_adjacent(giver.piece, taker.piece, change.board)
        if bool(units) + bool(points) + merge != 1:
            raise Malformed("units", "Give one of units, points and merge.")
        if bool(giver.units) != bool(taker.units):
            detail = "An army with a list and an army of points alone cannot trade or merge."
            raise Illegal("list_and_points", detail, rule="C3")

        sizes = {giver: giver.points, taker: taker.points}
        if not giver.units:
            _trade_points(giver, taker, giver.points if merge else points)
        else:
            _trade_units(change, giver, taker, [u["id"] for u in giver.units] if merge else units)
        for army, was in sizes.items():
            _settle(change, army, was)
        return taker if taker.points else giver


def _trade_points(giver: Army, taker: Army, points: int) -> None:
    if not 0 < points <= giver.points:
        detail = f"{giver.name} has no list, and can give from 1 to {giver.points:,} points."
        raise Illegal("not_enough_points", detail, rule="C2", field="points")
    giver.points -= points
    taker.points += points
    # M4: those who walked still walk. The scouts stay with their army unless all of it goes.
    taker.mounted = taker.mounted and giver.mounted
    taker.scouts = taker.scouts or (giver.scouts and not giver.points)


def _trade_units(change: Change, giver: Army, taker: Army, traded: Collection[str]) -> None:
    ours, theirs = composition.units_of(change, giver), composition.units_of(change, taker)
    if not traded:
        raise Illegal("points_come_from_the_list", "Armies with lists trade units.", rule="C3")
    for unknown in sorted(set(traded) - {unit.id for unit in (*ours, *theirs)}):
        raise Malformed("units", f"{quoted(unknown)} is not a unit of either army.")
    for army, own, other in ((giver, ours, theirs), (taker, theirs, ours)):
        units = [u for u in own if u.id not in traded] + [u for u in other if u.id in traded]
        # Reading the new list checks it against the limits, as any other list is.
        composition.set_units(army, lists.read_units(lists.write_units(units), change.catalogue))
        if units:
            change.catalogue.rules.check_hiring(units, own, None)


def _settle(change: Change, army: Army, was: int) -> None:
    owner = army.seat.name
    army.order = None
    army.moved = change.campaign.status != Status.LOBBY
    if army.points:
        mustering.check_size(army.points, change.settings, was=was)
        text = f"{owner} reformed {army.name}: {composition.summary(army)}."
        change.log.about(army, "army.changed", text)
    else:
        change.log.about(
            army,
            "army.merged",
            f"{owner} merged {army.name} at {army.place} into its neighbour.",
            f"{owner} merged the army at {army.place} into its neighbour.",
        )
        composition.retire(army)
    army.save()
