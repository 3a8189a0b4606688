"""Checks that an export's turns and battles agree with its present."""

from operator import attrgetter

from campaign.archive.document.battles import BattleInProgress, ExportedBattle, ReportKeys, checksum
from campaign.archive.document.history import ExportedTurn
from campaign.archive.document.position_checks import SURVIVING, Stage, require, require_unique
from campaign.archive.document.positions import Position
from campaign.archive.progress import Progress
from campaign.models import Army, Campaign
from rulebook.battle import read_battle
from rulebook.dice import commitment
from rulebook.schema import Document, parse, path

Status = Campaign.Status
_NEVER_CHANGES = attrgetter("ordinal", "mover_id", "target_id", "mover_seat_id", "target_seat_id")


def check_progress(campaign: Campaign, present: Position, turns: list[ExportedTurn]) -> None:
    """Check that the campaign's status and turn agree with its players, engagements and turns."""
    status, started = campaign.status, campaign.turn > 0
    fits = status == Status.ENDED or started == (status != Status.LOBBY)
    require(fits, "campaign.turn", "The lobby, and only the lobby, comes before turn 1.")
    require(started == bool(campaign.started_at), "campaign.started_at", "This belies the turn.")
    paused = status == Status.PAUSED
    require(paused == bool(campaign.paused_at), "campaign.paused_at", "This belies the status.")
    is_last = not campaign.last_call or status in (Status.CLOSING, Status.ENDED)
    require(is_last, "campaign.last_call", "This belies the status.")
    require_unique((seat.number for seat in present.seats), "players", "number")
    names = (seat.name.casefold() for seat in present.seats if not seat.removed)
    require_unique(names, "players", "name")

    begun = all(each.ordinal <= campaign.engagements_begun for each in present.engagements)
    require(begun, "campaign.engagements_begun", "An engagement has a higher ordinal.")
    any_open = any(each.stage != Stage.CLOSED for each in present.engagements)
    if status in (Status.LOBBY, Status.CLOSING, Status.ENDED):
        have = "needs one that is" if status == Status.CLOSING else "has none that is"
        problem = f"A campaign with the status {status} {have} open."
        require(any_open == (status == Status.CLOSING), "engagements", problem)
    _check_turns(campaign, turns)


def _check_turns(campaign: Campaign, turns: list[ExportedTurn]) -> None:
    require_unique(((turn.line, turn.number) for turn in turns), "turns", "line and turn")
    kept = sorted(turn.number for turn in turns if not turn.abandoned)
    unbroken = len(kept) == campaign.turn and kept == list(range(1, len(kept) + 1))
    require(unbroken, "turns", f"It needs each turn up to {campaign.turn}, once.")
    now = (campaign.line, campaign.turn)
    for at, turn in enumerate(turns):
        field, when = path("turns", at), (turn.line, turn.number)
        is_last = turn.number == campaign.turn and not turn.abandoned
        require(when == now if is_last else when < now, field, "This belies the campaign's line.")
        goes_on = is_last and campaign.status != Status.ENDED
        require(goes_on == (turn.ended_at is None), field, "Only the present turn has no end.")
        _check_sheet(turn, path(field, "pairings"))
        for key, seed, digest in (
            ("seed", turn.seed, turn.seed_hash),
            ("spotting_seed", turn.spotting_seed, turn.spotting_hash),
        ):
            matches = not seed or commitment(seed) == digest
            require(matches, path(field, key), "This is not the seed whose hash was published.")


def _check_sheet(turn: ExportedTurn, field: str) -> None:
    require_unique((each.seat_id for each in turn.pairings), field, "player")
    require(bool(turn.drawn_at) or not turn.pairings, field, "This turn had no draw.")
    led = {(each.engagement_id, each.with_mover) for each in turn.pairings if not each.odd}
    games = {each.engagement_id for each in turn.pairings if each.engagement_id}
    two_sided = led == {(game, with_mover) for game in games for with_mover in (True, False)}
    require(two_sided, field, "A game needs a player on each side.")


def check_turn_start(then: Position, present: Position, field: str) -> None:
    """Check that a rewind could write this start of a turn over the present."""
    kept = (*SURVIVING, Army.Status.OFF_MAP)
    require(all(army.status in kept for army in then.armies), field, "An army is no more.")
    now = {engagement.id: _NEVER_CHANGES(engagement) for engagement in present.engagements}
    for at, engagement in enumerate(then.engagements):
        name = path(path(field, "engagements"), at)
        require(engagement.stage != Stage.CLOSED, name, "A turn's start has only open engagements.")
        same = _NEVER_CHANGES(engagement) == now[engagement.id]
        require(same, name, "Its ordinal, armies or players are not those that it has now.")


def check_battles(
    battles: list[ExportedBattle],
    present: Position,
    turns: list[ExportedTurn],
    editions: Document,
    progress: Progress,
) -> None:
    """Check that each battle belongs to one closed engagement, and is as it was exported."""
    ended = {(turn.line, turn.number) for turn in turns if turn.ended_at}
    fought = [engagement for engagement in present.engagements if engagement.battle_id]
    closed = all(engagement.stage == Stage.CLOSED and engagement.forces for engagement in fought)
    require(closed, "engagements", "Only a closed engagement with a mission has a battle.")
    require_unique((engagement.battle_id for engagement in fought), "engagements", "battle")
    require(len(fought) == len(battles), "battles", "A battle belongs to no engagement.")
    for at, battle in enumerate(progress.counting(battles)):
        field, report = path("battles", at), battle.report.json()
        parse(ReportKeys, report, path(field, "report"))
        when = battle.seeded_in
        known = when is None or (when.line, when.number) in ended
        require(known, path(field, "seeded_in"), "No such turn has ended.")
        intact = checksum(report) == battle.checksum
        require(intact, path(field, "report"), "This has been changed since it was exported.")
        catalogue = editions[battle.catalogue]
        read_battle(battle.document | {"catalogue": catalogue}, path(field, "input"))


def check_in_progress(
    battles: list[BattleInProgress], present: Position, editions: Document
) -> None:
    """Check that each battle in progress can be fought, and is that of a commanded engagement."""
    resolving = {
        e.id for e in present.engagements if e.stage == Stage.RESOLVING and e.command_consents
    }
    for at, battle in enumerate(battles):
        field = path("battles_in_progress", at)
        require(battle.engagement in resolving, field, "Its engagement is not being commanded.")
        read_battle(
            battle.document | {"catalogue": editions[battle.catalogue]}, path(field, "input")
        )
