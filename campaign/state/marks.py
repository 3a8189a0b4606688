"""A pack's counters, tags and awards, and which of them a viewer is shown (P10)."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from campaign.core.game import Game
from campaign.core.viewer import Viewer
from campaign.models import Mark
from campaign.models.mark import MarkGroup
from campaign.state.documents.armies import ArmyDocument
from campaign.state.documents.campaign import (
    AwardDocument,
    MarksDocument,
    PhaseDocument,
    PlayerDocument,
)
from rulebook.packs.definitions import Counter, Definitions, Kind, Tag
from rulebook.packs.play.knowledge import may_see

Defined = TypeVar("Defined", Counter, Tag)
_Values = dict[str, int | None]


def read_groups(game: Game, keys: Collection[str] | None = None) -> list[MarkGroup]:
    """Read all the campaign's marks, or the counters and tags on the things with these keys."""
    pack, rows = game.pack, game.campaign.marks.all()
    if pack is None:
        return []
    if keys is not None:  # with the type and the name, the table's index finds them
        names = [*pack.counters, *pack.tags]
        rows = rows.filter(type__in=[Mark.Type.COUNTER, Mark.Type.TAG], name__in=names)
        rows = rows.filter(key__in=keys)
    found: defaultdict[tuple[str, str, str], _Values] = defaultdict(dict)
    for type_, name, on, key, value in rows.values_list("type", "name", "on", "key", "value"):
        found[type_, name, on][key] = value
    return [
        {"type": type_, "name": name, "on": on, "values": dict(sorted(values.items()))}
        for (type_, name, on), values in sorted(found.items())
    ]


def sees_secrets_of(viewer: Viewer, owner: str | None) -> bool:
    return viewer.sees_all or (owner is not None and viewer.owns(owner))


class Marks:
    """Stored marks, secret ones too. It leaves out any that `counters` and `tags` do not define."""

    def __init__(
        self, counters: Mapping[str, Counter], tags: Mapping[str, Tag], groups: Iterable[MarkGroup]
    ) -> None:
        self.counters, self.tags = counters, tags
        self._groups = list(groups)
        # By type and id, and then by the key of the thing that has it.
        self.values: dict[tuple[str, str], _Values] = {
            (group["type"], group["name"]): group["values"]
            for group in self._groups
            if (defined := self.definition(group["type"], group["name"]))
            and defined.on == group["on"]
        }

    @classmethod
    def read(cls, game: Game, keys: Collection[str] | None = None) -> "Marks | None":
        """Read the present marks, as `read_groups` does. A campaign with no pack has None."""
        pack = game.pack
        return cls(pack.counters, pack.tags, read_groups(game, keys)) if pack else None

    @classmethod
    def past(cls, then: Definitions, now: Definitions, groups: Iterable[MarkGroup]) -> "Marks":
        """Take a snapshot's marks that the pack still has. One that is or was secret is so."""
        return cls(_in_both(then.counters, now.counters), _in_both(then.tags, now.tags), groups)

    def definition(self, type_: str, id_: str) -> Counter | Tag | None:
        if type_ == Mark.Type.COUNTER:
            return self.counters.get(id_)
        return self.tags.get(id_) if type_ == Mark.Type.TAG else None

    def on(self, kind: Kind, key: str, *, secrets: bool) -> MarksDocument:
        """Describe the counters and tags of a thing that the viewer can see."""
        shown: MarksDocument = {"counters": {}, "tags": []}
        for type_, id_, defined in self._shown[kind, secrets]:
            values = self.values.get((type_, id_), {})
            if key in values:
                _put(shown, type_, id_, values[key])
            elif isinstance(defined, Counter) and kind is not Kind.HEX:
                shown["counters"][id_] = defined.start
        return shown

    def with_player(self, player: PlayerDocument, viewer: Viewer) -> PlayerDocument:
        secrets = sees_secrets_of(viewer, player["id"])
        return {**player, **self.on(Kind.PLAYER, player["id"], secrets=secrets)}

    def with_army(self, army: ArmyDocument, viewer: Viewer) -> ArmyDocument:
        """Copy an army with its marks and its units'. A marker shows none."""
        if "units" not in army:
            return army
        secrets = sees_secrets_of(viewer, army["player"])
        units = army["units"]
        if self._shown[Kind.UNIT, True]:
            units = [{**unit, **self.on(Kind.UNIT, unit["id"], secrets=secrets)} for unit in units]
        return {**army, "units": units, **self.on(Kind.ARMY, army["id"], secrets=secrets)}

    def hexes(self, owners: Mapping[str, str], viewer: Viewer) -> dict[str, MarksDocument]:
        """Describe each hex that has a mark that the viewer may see. `owners` are the true ones."""
        own = {
            place: self.on(Kind.HEX, place, secrets=True)
            for place in self._hexes_with_secrets
            if sees_secrets_of(viewer, owners.get(place))
        }
        return self._public_hexes | own if own else self._public_hexes

    @cached_property
    def awards(self) -> list[AwardDocument]:
        given = [
            AwardDocument(title=group["name"], player=player, turn=turn or 0)
            for group in self._groups
            if group["type"] == Mark.Type.AWARD
            for player, turn in group["values"].items()
        ]
        return sorted(given, key=lambda award: award["turn"])

    def defined(self) -> Iterator[tuple[str, str, Counter | Tag]]:
        """Yield the type, the id and the definition of each counter and tag."""
        yield from ((Mark.Type.COUNTER.value, *each) for each in self.counters.items())
        yield from ((Mark.Type.TAG.value, *each) for each in self.tags.items())

    @cached_property
    def _shown(self) -> dict[tuple[Kind, bool], list[tuple[str, str, Counter | Tag]]]:
        """What is shown on each kind of thing, by whether the viewer sees its secrets."""
        return {
            (kind, secrets): [
                (type_, id_, defined)
                for type_, id_, defined in self.defined()
                if defined.on is kind and may_see(defined, is_owner=secrets, has_spotted=True)
            ]
            for kind in Kind
            for secrets in (False, True)
        }

    @cached_property
    def _public_hexes(self) -> dict[str, MarksDocument]:
        hexes: defaultdict[str, MarksDocument] = defaultdict(lambda: {"counters": {}, "tags": []})
        for type_, id_, _ in self._shown[Kind.HEX, False]:
            for place, value in self.values.get((type_, id_), {}).items():
                _put(hexes[place], type_, id_, value)
        return dict(hexes)

    @cached_property
    def _hexes_with_secrets(self) -> list[str]:
        secret = [(type_, id_) for type_, id_, each in self._shown[Kind.HEX, True] if each.secret]
        return sorted({place for name in secret for place in self.values.get(name, ())})


def phase(pack: Definitions, turn: int) -> PhaseDocument | None:
    if not (found := pack.phase_in(turn)):
        return None
    now, turn_in_it = found
    is_endless = now is pack.phases[-1] and not pack.repeat_phases
    return {
        "id": now.id,
        "name": now.name,
        "text": now.text,
        "turn": turn_in_it,
        "turns": None if is_endless else now.turns,
    }


def _put(shown: MarksDocument, type_: str, id_: str, value: int | None) -> None:
    if type_ == Mark.Type.COUNTER:
        shown["counters"][id_] = value or 0
        return
    shown["tags"].append(id_)
    if value is not None:
        shown.setdefault("tags_until", {})[id_] = value


def _in_both(then: Mapping[str, Defined], now: Mapping[str, Defined]) -> dict[str, Defined]:
    return {
        id_: was.model_copy(update={"secret": was.secret or now[id_].secret})
        for id_, was in then.items()
        if id_ in now and now[id_].on is was.on
    }
