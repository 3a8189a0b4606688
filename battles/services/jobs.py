"""Submits a battle, and cancels it."""

import secrets
from collections.abc import Sequence
from datetime import timedelta
from typing import Annotated

from django.db import transaction
from pydantic import Field

from accounts.ids import new_id
from accounts.models import User
from accounts.throttle import Limit
from battles.models import Battle, Command
from battles.selectors import UNFINISHED
from battles.services.queue import send_on_commit
from rulebook import battle as rules
from rulebook.armies.catalogue import Catalogue, default_catalogue
from rulebook.battle.document import FORMAT
from rulebook.command import clock
from rulebook.dice import LARGEST_SEED
from rulebook.fields import AtMost, Distinct, Many, Member
from rulebook.refusal import Illegal, Malformed
from rulebook.schema import Document, Schema, parse
from rulebook.table.sides import BattleSide

SEEDS = 2**31
OWN_BATTLES = Limit("battles from this account", 200, timedelta(minutes=10))


class CommandChoice(Schema):
    """The keys by which a user asks to command a battle of their own."""

    command: Annotated[Many[Member[BattleSide]], AtMost(2), Distinct] = Field(
        (), description="The sides that the caller commands. The computer has the rest."
    )
    invite: bool = Field(
        False, description="Keep the other side for a friend, who joins by a link."
    )


def submit_own(user: User, document: Document) -> Battle:
    """Submit a user's own Battle, whose document may have the keys of a `CommandChoice`."""
    battle = {
        key: value for key, value in document.items() if key not in CommandChoice.model_fields
    }
    choice = parse(CommandChoice, {key: document[key] for key in document.keys() - battle.keys()})
    if not (choice.command or choice.invite):
        return submit(battle, owner=user)
    command = new_command(choice.command, clock.OUTSIDE_A_CAMPAIGN)
    if choice.invite:
        if len(choice.command) != 1:
            raise Malformed("invite", "To invite a friend, command just one side yourself.")
        friends = choice.command[0].enemy
        _check_fair_to_friend(battle, friends)
        command = new_command(tuple(BattleSide), clock.OUTSIDE_A_CAMPAIGN)
        command.friends_side, command.invitation = friends.value, new_id()
    if battle.get("seed") is None:
        # Too many to try them all against the dice that a commander has seen.
        battle["seed"] = secrets.randbelow(LARGEST_SEED + 1)
    return submit(battle, owner=user, command=command)


def _check_fair_to_friend(battle: Document, friends: BattleSide) -> None:
    if battle.get("seed") is not None:
        detail = "A seed would tell you the dice, so a battle with a friend takes none."
        raise Illegal("seed_not_allowed", detail, rule="B4", field="seed")
    if isinstance(side := battle.get(friends.value), dict) and side.get("plan"):
        detail = "Your friend's side is theirs to command, so it takes no plan from you."
        raise Illegal("plan_not_allowed", detail, rule="B2", field=f"{friends}.plan")


def new_command(sides: Sequence[str], seconds: float) -> Command:
    """Make the command of these sides, for `submit`."""
    names = [str(side) for side in sides]
    return Command(sides=names, seconds_each=seconds, seconds_left=dict.fromkeys(names, seconds))


def submit(
    document: Document,
    *,
    owner: User | None = None,
    catalogue: Catalogue | None = None,
    command: Command | None = None,
) -> Battle:
    """Refuse a bad Battle now, and queue a good one when the caller's transaction commits."""
    document, _ = freeze_input(document, catalogue)
    if owner:
        OWN_BATTLES.count(str(owner.id))
    with transaction.atomic(savepoint=False):
        battle = Battle.objects.create(owner=owner, document=document)
        if command is not None:
            command.battle = battle
            command.save(force_insert=True)
    send_on_commit(battle.id)
    return battle


def freeze_input(
    document: Document, catalogue: Catalogue | None = None
) -> tuple[Document, rules.Battle]:
    """Give a Battle document a seed and a catalogue, so that no later change alters it.

    Returns the document to store, and the battle that it describes.
    """
    whole = {"format": FORMAT, **document}
    if whole.get("seed") is None:
        whole["seed"] = secrets.randbelow(SEEDS)
    battle = rules.read_battle(whole, catalogue=catalogue)
    if whole.get("catalogue") is None:
        whole["catalogue"] = default_catalogue(battle.catalogue.system)
    return whole, battle


def cancel(battle: Battle) -> None:
    """Fail an unfinished battle, so that a result which arrives later is dropped."""
    Battle.objects.filter(id=battle.id, status__in=UNFINISHED).update(
        status=Battle.Status.FAILED, settled=True
    )
