"""Lists every difference between two copies of what a viewer knows."""

from collections import defaultdict
from collections.abc import Iterator

from campaign.core.wording import say, together
from campaign.models import Army
from campaign.previews.differences import editions, packs
from campaign.previews.differences.documents import DifferenceDocument, difference
from campaign.previews.differences.known_state import KnownState
from campaign.previews.differences.values import compare, in_words
from campaign.state import armies
from campaign.state.documents.engagements import EngagementDocument
from rulebook.hexmap.grid import Hex
from rulebook.schema import Document, parse
from rulebook.strategy import grades, schedule
from rulebook.strategy.fog import Knowledge, knowledge

_STAGES = {
    "disengage": "waits for the target's answer",
    "mission": "waits for its mission",
    "battle": "waits to be fought",
    "confirm": "reported, not confirmed",
    "disputed": "waits for the GM",
    "resolving": "being fought",
    "closed": "over",
}


def differences(before: KnownState, after: KnownState) -> list[DifferenceDocument]:
    """List what changed. It reveals nothing new to the viewer but public facts (C10)."""
    return [
        *compare("campaign", "The campaign", _campaign(before), _campaign(after)),
        *_battles(before, after),
        *compare("settings", "", _settings(before), _settings(after)),
        *editions.of_rulesets(before.ruleset, after.ruleset, before.catalogue, after.catalogue),
        *editions.of_catalogues(before.catalogue, after.catalogue),
        *packs.of_packs(before, after),
        *editions.of_maps(before.board, after.board),
        *compare(
            "map", "The map's picture", *(v.campaign["picture"] or {} for v in (before, after))
        ),
        *_players(before, after),
        *_holdings(before, after),
        *_armies(before, after),
        *packs.of_marks(before, after),
    ]


def _campaign(state: KnownState) -> Document:
    elsewhere = ("settings", "map_version", "picture", "line", "pack")
    about = {key: value for key, value in state.campaign.items() if key not in elsewhere}
    return about | {"times rewound": state.campaign["line"] - 1}


def _settings(state: KnownState) -> Document:
    settings: Document = state.campaign["settings"]
    timetable = settings["schedule"]
    graded = grades.describe(parse(grades.Grades, settings["grades"]))
    return settings | {"grades": graded, "schedule": timetable and schedule.describe(timetable)}


def _players(before: KnownState, after: KnownState) -> Iterator[DifferenceDocument]:
    for id_, either in (after.players | before.players).items():
        was, now = before.players.get(id_), after.players.get(id_)
        if was and now:
            yield from compare("players", was["name"], was, now)
        else:
            held = in_words({key: either.get(key) for key in ("team", "home", "score", "credits")})
            change = (f"a player ({held})", "removed") if was else (None, f"a player ({held})")
            yield difference("players", either["name"], "", *change)


def _holdings(before: KnownState, after: KnownState) -> Iterator[DifferenceDocument]:
    """List each holding that changes hands, and a pack's other ground by old and new owner."""

    def passing(subject: str, *holders: str | None) -> DifferenceDocument:
        was, now = (after.names[holder] if holder else "nobody" for holder in holders)
        return difference("holdings", subject, "held by", was, now)

    old, new = before.holdings, after.holdings
    ground: defaultdict[tuple[str | None, str | None], list[Hex]] = defaultdict(list)
    for place in sorted(Hex.named(name) for name in old | new if old.get(name) != new.get(name)):
        holders = old.get(str(place)), new.get(str(place))
        if place in before.board.holdings or place in after.board.holdings:
            yield passing(before.board.title(place), *holders)
        else:
            ground[holders].append(place)
    for holders, places in ground.items():
        yield passing(editions.hexes_named(places), *holders)


def _armies(before: KnownState, after: KnownState) -> Iterator[DifferenceDocument]:
    battlefields = _left_by_unknown_ways(before, after)
    for id_, (army, known) in before.armies.items():
        subject = _army_title(army, known, before)
        if id_ not in after.armies:
            is_certain = before.sees_all or after.campaign["settings"]["fog"] != "full"
            now = "removed" if is_certain else "not on your map"
            yield difference("armies", subject, "", _army_in_brief(army, known), now)
            continue
        later, known_later = after.armies[id_]
        both = min(known, known_later)
        described = _army(later, both, after)
        if army.place in battlefields and later.place in before.board.neighbours(army.place):
            described["hex"] = "a hex beside it"
        yield from compare("armies", subject, _army(army, both, after), described)
    public = knowledge(before.campaign["settings"]["fog"])
    for id_, (army, known) in after.armies.items():
        if not (before.sees_all or army.seat_id == before.seat):
            known = min(known, public)
        if known and id_ not in before.armies:
            title = _army_title(army, known, after)
            yield difference("armies", title, "", None, _army_in_brief(army, known))


def _left_by_unknown_ways(before: KnownState, after: KnownState) -> set[Hex]:
    """Find the hexes of the battles that change, where the viewer cannot tell a retreat's way."""
    return {
        Hex.named(was["hex"])
        for ordinal, was in before.engagements.items()
        if was["origin"] == "map"
        and was["came_from"] == was["hex"]
        and was != after.engagements.get(ordinal)
    }


def _army(army: Army, known: Knowledge, state: KnownState) -> Document:
    document: Document = dict(armies.describe(army, known))
    document["engaged"] = bool(document.pop("engagement"))
    document["player"] = state.names[army.seat_id]
    if "units" in document:
        document["units"] = _list(army)
    if "order" in document:
        order = document["order"]
        document["order"] = "to pursue" if order["pursue"] else f"to {order['to']}"
    return document


def _list(army: Army) -> list[str]:
    return [f"{unit['models']} x {unit['name']} ({unit['points']:,} points)" for unit in army.units]


def _army_title(army: Army, known: Knowledge, state: KnownState) -> str:
    owner = state.names[army.seat_id]
    if known >= Knowledge.SPOTTED:
        return say("{} ({})", army.name, owner)
    return say("An army of {}{}", owner, f" at {army.place}" if army.place else "")


def _army_in_brief(army: Army, known: Knowledge) -> str:
    parts = [f"at {army.place}" if army.place else army.status]
    if known >= Knowledge.SPOTTED:
        parts += [f"{army.points:,} points", *_list(army)]
    return ", ".join(parts)


def _battles(before: KnownState, after: KnownState) -> Iterator[DifferenceDocument]:
    for ordinal, either in sorted((after.engagements | before.engagements).items()):
        was, now = before.engagements.get(ordinal), after.engagements.get(ordinal)
        if was == now:
            continue
        mover, target = (together(after.names[id_] for id_ in side) for side in either["sides"])
        subject = say("{} against {} at {}", mover, target, either["place"])
        if was is None and either["origin"] != "map":  # dice say who attacks, and where
            subject = say("A game between {} and {}", *sorted((mover, target)))
        if was and now:
            later = _battle(now, after)
            # A change of team or of fog may open these, and a preview of it must not.
            if not (before.sees_all or "forces" in was):
                later["set-up dice rolled"] = None
                if not knowledge(before.campaign["settings"]["fog"]):
                    later["victory points"] = _battle(was, after)["victory points"]
            yield from compare("battles", subject, _battle(was, after), later)
        else:
            facts = _battle(either, after)
            standing = facts["result"] or facts["stage"]
            change = (standing, "undone") if was else (None, standing)
            yield difference("battles", subject, "", *change)


def _battle(engagement: EngagementDocument, state: KnownState) -> Document:
    """Return an engagement's public facts. What it costs each army shows among the armies."""
    names: dict[str | None, str] = {
        engagement["mover"]: together(state.names[id_] for id_ in engagement["sides"][0]),
        engagement["target"]: together(state.names[id_] for id_ in engagement["sides"][1]),
    }
    result, report = engagement["result"], engagement["report"]
    told = engagement["aftermath"] or report
    points = told["victory_points"] if told else {}

    def outcome(winner: str | None, otherwise: str) -> str:
        return say("victory for {}", names[winner]) if winner else otherwise

    return {
        "result": result and outcome(result["winner"], result["outcome"]),
        "stage": _STAGES[engagement["stage"]],
        "hex": engagement["hex"],
        "mission": engagement["mission_name"],
        "attacker": names.get(engagement["attacker"]),
        "report": report and outcome(report["winner"], "draw"),
        "grade": told and told.get("grade"),
        "victory points": {names[army]: scored for army, scored in points.items()},
        "asked for": [what for what, by in engagement["consents"].items() if by],
        "set-up dice rolled": engagement.get("setup_rolls"),
        "answer due": engagement["due"],
        "last turn to play": engagement["last_turn_to_play"],
    }
