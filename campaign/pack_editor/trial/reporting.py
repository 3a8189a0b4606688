"""Sum a scratch campaign up for the GM who is trying a draft."""

from collections import Counter, defaultdict

from campaign.core.events.campaigns import CampaignEnded
from campaign.core.events.pack_actions import ActionTaken
from campaign.core.events.pack_rules import RuleSkipped
from campaign.core.locking import Status
from campaign.core.viewer import Viewer
from campaign.models import Campaign, Event
from campaign.pack_editor.trial.documents import PlayerRow, Report, TurnLog
from campaign.state.documents.state import StateDocument
from campaign.state.visible import VisibleState
from rulebook.packs.definitions import Kind
from rulebook.packs.document import Pack

LINES_A_TURN = 80
_LOGGED = ("pack.", "action.", "offer.", "engagement.closed", "campaign.ended")


def report_of(campaign: Campaign, turns_played: int, notes: list[str]) -> Report:
    viewer = Viewer(campaign, None, is_gm=True)
    state, pack = VisibleState(viewer).state(), viewer.game.pack
    assert pack
    events = [event for event in campaign.events.all() if event.type.startswith(_LOGGED)]
    turns_of_rule = Counter(
        rule
        for rule, _ in {
            (event.data.get("rule"), event.turn)
            for event in events
            if event.data.get("moment") not in (None, "action")
        }
    )
    taken = Counter(event.data["action"] for event in events if event.type == ActionTaken.type)
    skipped = dict.fromkeys(event.text for event in events if event.type == RuleSkipped.type)
    columns, players = _figures(state, pack)
    first = [side["name"] for side in state["standings"] if side["rank"] == 1]
    return {
        "turns_played": turns_played,
        "winners": first if campaign.status == Status.ENDED else [],
        "ending": next((event.text for event in events if event.type == CampaignEnded.type), ""),
        "notes": [*notes, *skipped],
        "rules": [{"name": rule.name, "times": turns_of_rule[rule.name]} for rule in pack.rules],
        "actions": [{"name": each.name, "times": taken[id_]} for id_, each in pack.actions.items()],
        "columns": columns,
        "players": players,
        "log": _log(events),
    }


def _figures(state: StateDocument, pack: Pack) -> tuple[list[str], list[PlayerRow]]:
    """Return the columns and each player's figures, in the order of the standings."""
    players = {each["id"]: each for each in state["players"]}
    armies = [army for army in state["armies"] if army["hex"]]
    columns = [("Score", Counter({id_: each["score"] for id_, each in players.items()}))]
    for id_, counter in pack.counters.items():
        totals: Counter[str] = Counter()
        if counter.on is Kind.PLAYER:
            totals.update({key: each["counters"][id_] for key, each in players.items()})
            columns.append((counter.name, totals))
        elif counter.on is Kind.ARMY:
            for army in armies:
                totals[army["player"]] += army["counters"][id_]
            columns.append((f"{counter.name}, in all", totals))
    if armies:
        columns.append(("Armies", Counter(army["player"] for army in armies)))
    columns.append(("Hexes", Counter(state["holdings"].values())))
    rows: list[PlayerRow] = [
        {"name": players[id_]["name"], "figures": [figures[id_] for _, figures in columns]}
        for side in state["standings"]
        for id_ in side["players"]
    ]
    return [name for name, _ in columns], rows


def _log(events: list[Event]) -> list[TurnLog]:
    lines: defaultdict[int, list[str]] = defaultdict(list)
    for event in events:
        lines[max(event.turn, 1)].append(event.text)
    return [
        {"turn": turn, "lines": texts[:LINES_A_TURN], "more": len(texts[LINES_A_TURN:])}
        for turn, texts in lines.items()
    ]
