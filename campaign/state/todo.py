"""Lists what waits for the viewer. It is made from their own state, so it gives nothing away."""

from collections.abc import Iterator
from datetime import datetime

from campaign.core.wording import say, together
from campaign.state import club_night
from campaign.state.challenges import what_to_do
from campaign.state.documents.campaign import PlayerDocument
from campaign.state.documents.engagements import EngagementDocument
from campaign.state.documents.state import StateDocument, TodoDocument
from campaign.state.sealed_orders import describe_orders
from campaign.state.unplayed import WORDS, happens_to_all
from rulebook.strategy.pairing.attendance import asks_for_ready
from rulebook.strategy.settings import Settings


def todo(
    state: StateDocument, settings: Settings, *, has_armies: bool = True
) -> list[TodoDocument]:
    players = {player["id"]: player for player in state["players"]}
    me = players.get(state["you"]["player"] or "")
    items = list(club_night.todo(state, settings))
    if me and state["campaign"]["status"] != "paused":
        names = {player_id: player["name"] for player_id, player in players.items()}
        items += [
            _with_times(engagement_item(engagement, me["id"], names), engagement, state, settings)
            for engagement in state["engagements"]
            if me["id"] in engagement["waiting_for"]
        ]
        items += _challenges(state, names, settings)
        items += _offers(state)
        items += _for_player(state, me, settings, has_armies=has_armies)
    if state["campaign"]["status"] == "lobby":
        items += _team_requests(state, me)
    if state["you"]["gm"]:
        items += _for_gm(state, settings)
    return items


def _item(
    action: str, title: str, text: str, due: datetime | None = None, engagement: str | None = None
) -> TodoDocument:
    return {"action": action, "engagement": engagement, "title": title, "text": text, "due": due}


def engagement_item(engagement: EngagementDocument, me: str, names: dict[str, str]) -> TodoDocument:
    """Word what an engagement needs of the player `me`."""
    place = engagement["place"]
    ours, theirs = sorted(engagement["sides"], key=lambda side: me not in side)
    enemy = together(names.get(id_, "") for id_ in theirs)
    unplayed = WORDS[engagement["if_unplayed"]]
    match engagement["stage"]:
        case "disengage":
            action, title = "disengage", f"You are attacked at {place}"
            text = say("{} attacks. Stand and fight, or try to slip away.", enemy)
        case "mission":
            action, title = "mission", f"Choose the mission at {place}"
            role = " and your role" if len(engagement["roles"]) > 1 else ""
            text = say("You spotted {} and were not seen. You pick the mission{}.", enemy, role)
        case "confirm":
            action, title = "confirm", f"Confirm the result at {place}"
            reporter = names.get(engagement["report"]["by"], "") if engagement["report"] else enemy
            text = say("{} reports {}.", reporter, _claimed(engagement, me))
            if grade := engagement["report"] and engagement["report"].get("grade"):
                text = say("{} The victory is graded {}.", text, grade)
        case "resolving":
            action, title = "orders", f"Your orders at {place}"
            text = say(
                "Your battle with {} waits for you. If you are late, the computer moves.", enemy
            )
        case "battle" if engagement.get("awaits_choice"):
            action, title = "command", f"Command {engagement['mission_name']} at {place}?"
            if engagement["origin"] != "map":
                title = f"Command your game: {engagement['mission_name']}?"
            text = say(
                "You may fight {} in the browser. Otherwise the computer fights it, by your plan.",
                enemy,
            )
            if theirs[0] in engagement["consents"].get("command", ()):
                text = say("{} {} wants to command it.", text, names.get(theirs[0], ""))
        case "battle" if engagement["due"]:
            action, title = "report", f"An extra battle at {place}"
            text = say(
                "Your battle with {} is not on the sheet. Unless both sides choose to play it, {}.",
                enemy,
                unplayed.happens,
            )
            if theirs[0] in engagement["consents"].get("play", ()):
                text = say("{} {} wants to play it.", text, names.get(theirs[0], ""))
        case _:
            action, title = "report", f"Fight {engagement['mission_name']} at {place}"
            if engagement["origin"] != "map":
                title = f"Your game: {engagement['mission_name']}"
            text = say(
                "Play {} and report the result {}, or {}{}.",
                enemy,
                time_to_play(engagement),
                unplayed.happens,
                " for you" if engagement["if_unplayed"] == "computer" else "",
            )
            if engagement["stake_name"]:
                terms = engagement["size"], engagement["stake_name"]
                stake = "for {}" if me == ours[0] else "and your leader plays for {}"
                text = say(f"{{}} It is {{:,}} points a side, {stake}.", text, *terms)
            if partners := [names.get(id_, "") for id_ in ours if id_ != me]:
                text = say("{} You fight beside {}.", text, together(partners))
                if engagement["size"] and "forces" in engagement:
                    text = say("{} Your share is {:,} points.", text, _share(engagement, me))
            if me == ours[0] and theirs[0] in engagement["consents"]["auto-resolve"]:
                asker = names.get(theirs[0], "")
                text = say("{} {} asks you to {} now.", text, asker, unplayed.command)
            if me == ours[0] and theirs[0] in engagement["consents"].get("command", ()):
                text = say("{} {} would fight it in the browser.", text, names.get(theirs[0], ""))
    return _item(action, title, text, engagement["due"], engagement["id"])


def _share(engagement: EngagementDocument, me: str) -> int:
    leaders = engagement["players"]
    armies = {ally["player"]: ally["army"] for ally in engagement["allies"]}
    armies |= {leaders["mover"]: engagement["mover"], leaders["target"]: engagement["target"]}
    return engagement["forces"][armies[me]]["points"]


def time_to_play(engagement: EngagementDocument) -> str:
    if engagement["until_closing"]:
        return "before the campaign closes"
    return f"by the end of turn {engagement['last_turn_to_play']}"


def _with_times(
    item: TodoDocument, engagement: EngagementDocument, state: StateDocument, settings: Settings
) -> TodoDocument:
    """Add a game's club night, and make it due at the turn's deadline if its time runs out then."""
    campaign = state["campaign"]
    is_last_chance = engagement["last_turn_to_play"] <= campaign["turn"]
    if item["action"] == "report" and (is_last_chance or campaign["status"] == "closing"):
        item["due"] = item["due"] or campaign["deadline"]
    week = state.get("club_night")
    if week and week["night"] and week["game"] == engagement["id"] and item["action"] == "report":
        night = club_night.night_in_words(week["night"], settings)
        item["text"] = say("Club night is {}. {}", night, item["text"])
    if week and item["action"] in ("disengage", "mission"):
        # The draw takes the default of each choice that still waits (C20).
        item["due"] = min(filter(None, (item["due"], week["draw_at"])), default=None)
    if week and week["draw_at"] and week["asks_attendance"] and item["action"] == "report":
        item["text"] = say(
            "{} If you both come, the draw tries to make it your game.", item["text"]
        )
    return item


def _claimed(engagement: EngagementDocument, me: str) -> str:
    winner = engagement["report"]["winner"] if engagement["report"] else None
    if winner is None:
        return "a draw"
    mine = engagement["mover"] if me in engagement["sides"][0] else engagement["target"]
    return "that you won" if winner == mine else "that they won"


def _challenges(
    state: StateDocument, names: dict[str, str], settings: Settings
) -> Iterator[TodoDocument]:
    for each in state.get("challenges", []):
        if "accept" in each["actions"]:
            title = f"{names[each['challenger']]} challenges you for {each['stake_name']}"
            yield _item("challenge", title, what_to_do(settings), each["due"])


def _offers(state: StateDocument) -> Iterator[TodoDocument]:
    for offer in state.get("offers", []):
        title = f"You may choose \u201c{offer['name']}\u201d"
        yield {**_item("offer", title, offer["text"], offer["due"]), "offer": offer["id"]}


def _for_player(
    state: StateDocument, me: PlayerDocument, settings: Settings, *, has_armies: bool
) -> Iterator[TodoDocument]:
    campaign = state["campaign"]
    mine = [a for a in state["armies"] if a["player"] == me["id"] and a["status"] != "gone"]
    can_pay = has_armies and me.get("credits", 0) >= max(settings.min_army, 1)
    if campaign["status"] in ("lobby", "running") and not mine and can_pay:
        text = f"You have {me.get('credits', 0):,} credits to spend, at or next to {me['home']}."
        yield _item("raise", "Raise an army", text)
    if campaign["status"] == "running" and not me["ready"]:
        free = sum(
            bool(army["hex"]) and not (army["moved"] or army["engagement"] or "order" in army)
            for army in mine
        )
        orders = describe_orders((army["name"], army["order"]) for army in mine if "order" in army)
        if free:
            title = f"Your move in turn {campaign['turn']}"
            can = (
                "can still be given an order"
                if settings.turn_mode == "sealed"
                else "can still move"
            )
            text = f"{free} {'army' if free == 1 else 'armies'} {can}. {orders}".strip()
        else:
            idle = (
                "You have no army left to move."
                if has_armies
                else "Play your games and take your actions."
            )
            title, text = f"Finish turn {campaign['turn']}", orders or idle
        if asks_for_ready(settings):
            yield _item("ready", title, f"{text} Say when you are ready.", campaign["deadline"])
        elif free and not any(army["moved"] or "order" in army for army in mine):
            yield _item("order", title, text, campaign["deadline"])
    games_are_open = any(each["stage"] == "battle" for each in state["engagements"])
    if (
        campaign["status"] == "closing"
        and games_are_open
        and not me["ready"]
        and asks_for_ready(settings)
    ):
        text = "The last turn is over. Say you are ready when you have no more games to play."
        if settings.end_when_ready:
            text += f" Once everybody is, {happens_to_all(settings)}."
        yield _item("ready", "Finish the campaign", text, campaign["deadline"])


def _team_requests(state: StateDocument, me: PlayerDocument | None) -> Iterator[TodoDocument]:
    """List the requests to join a team. The state has only those that the viewer may know."""
    for player in state["players"]:
        if "asked_team" in player and player != me:
            title = f"{player['name']} asks to join team {player['asked_team']}"
            text = "Admit or refuse them. With no answer by the start, they play alone."
            yield _item("admit", title, text)


def _for_gm(state: StateDocument, settings: Settings) -> Iterator[TodoDocument]:
    for engagement in state["engagements"]:
        if engagement["stage"] == "disputed" and (dispute := engagement["dispute"]):
            title = f"Rule on the battle at {engagement['place']}"
            yield _item("ruling", title, dispute.get("reason", ""), engagement=engagement["id"])
    for asked in state.get("applications", []):
        yield _item("approve", f"{asked['name']} asks to join", "Give them a seat, or decline.")
    if requests := state.get("requests"):
        more = f" And {len(requests) - 1:,} more." if requests[1:] else ""
        yield _item("request", f"{requests[0]['rule']} needs you", f"{requests[0]['text']}{more}")
    if state["campaign"]["status"] != "ended":
        for player in state["players"]:
            if player["vacant"] and player["absent"]:
                text = "Nobody plays it. Hand it to somebody else, or to the computer."
                yield _item("hand-over", f"The seat of {player['name']} is free", text)
    status, seated = state["campaign"]["status"], len(state["players"])
    if status == "lobby":
        joined = f"{seated} {'player has' if seated == 1 else 'players have'} joined."
        yield _item("start", "Start the campaign", f"{joined} Start when everyone is in.")
    elif status == "paused":
        yield _item("resume", "The campaign is paused", "No clock runs until you resume it.")
    elif state["campaign"]["deadline"]:
        return  # the clock does the rest
    elif status == "running" and not state["waiting_for"]:
        yield _item("end-turn", f"End turn {state['campaign']['turn']}", "It waits for no player.")
    elif status == "closing" and any(e["waiting_for"] for e in state["engagements"]):
        text = f"The last turn is over. Wait for its games, or else {happens_to_all(settings)}."
        yield _item("end-turn", "Settle the last battles", text)
