"""Words a turn's battles, from what `campaign.state.engagements` shows to everybody."""

from collections import defaultdict

from campaign.album import selectors as album
from campaign.core.viewer import Viewer
from campaign.gazette.selectors.documents import ArticleDocument
from campaign.gazette.selectors.phrases import name_of, where
from campaign.gazette.selectors.season import Season
from campaign.models import BattleNote, Engagement
from campaign.state import engagements
from campaign.state.documents.engagements import AftermathDocument
from rulebook.strategy.season.records import Result

# Each battle of a turn takes the next wording, so that no two in a row read alike.
_ATTACKS = (
    "{mover} attacked {target} {where}",
    "{mover} marched on {target} {where}",
    "{mover} caught up with {target} {where}",
)
_GAMES = (
    "{mover} faced {target} {where}",
    "{mover} met {target} {where}",
    "{mover} took on {target} {where}",
)
_WINS = ("{winner} won", "The day went to {winner}", "{winner} came out on top")
_VICTORY_TITLES = (
    "Victory for {winner} {where}",
    "{loser} beaten {where}",
    "A win for {winner} over {loser}",
)
_SETTLED = {
    "worker": "The computer fought it out.",
    "dice": "No game was played, so dice decided it.",
    "unplayed": "No game was played.",
    "gm": "The GM gave the result.",
}


def articles(season: Season, number: int, reader: Viewer) -> list[ArticleDocument]:
    """Tell a turn's battles, the biggest news first. A spectator gets no members' photo or note."""
    results = season.results_in(number)
    ids = [result.id for result in results]
    rows = engagements.of_campaign(season.campaign).in_bulk(ids)
    photos, notes = defaultdict(list), defaultdict(list)
    for photo in album.photos(reader, engagement__in=ids):
        photos[photo.engagement_id].append(album.describe(photo))
    if reader.seat or reader.is_gm:
        for note in BattleNote.objects.filter(engagement__in=ids):
            notes[note.engagement_id].append(album.describe_note(note))

    def weight(result: Result) -> tuple[object, ...]:
        has_photos = result.id in photos
        return season.upset(result), took_ground(season, result), has_photos, result.was_played

    told: list[ArticleDocument] = []
    for at, result in enumerate(sorted(results, key=weight, reverse=True)):
        aftermath = engagements.describe(rows[result.id], season.viewer)["aftermath"]
        assert aftermath is not None
        told.append(
            {
                "engagement": result.id,
                "battle": rows[result.id].battle_id,
                "title": title(season, result, at),
                "text": _text(season, result, aftermath, at),
                "sides": [list(side) for side in result.sides],
                "winners": list(result.winners),
                "story": aftermath["story"],
                "notes": notes[result.id],
                "photos": photos[result.id],
            }
        )
    return told


def took_ground(season: Season, result: Result) -> bool:
    """Tell whether what was fought over passed to a winner in that turn."""
    place = _fought_over(season.battles[result.id])
    before, after = (season.after(turn).holdings for turn in (result.turn - 1, result.turn))
    return after.get(place) in result.winners and before.get(place) not in result.winners


def title(season: Season, result: Result, variant: int = 0) -> str:
    words, place = _words(season, result), _fought_over(season.battles[result.id])
    if not result.winners:
        return "Honours even {where}".format(**words)
    if took_ground(season, result):
        return "{place} falls to {winner}".format(**words)
    if season.after(result.turn - 1).holdings.get(place) in result.winners:
        return "No way past {winner} {where}".format(**words)
    return _VICTORY_TITLES[variant % len(_VICTORY_TITLES)].format(**words)


def in_a_line(season: Season, result: Result) -> str:
    line = (
        "{winner} beat {loser} {where}."
        if result.winners
        else "{mover} drew with {target} {where}."
    )
    stored = season.battles[result.id].result
    by_dice = " Dice decided it." if stored and stored["settled_by"] == "dice" else ""
    return line.format(**_words(season, result)) + by_dice


def where_fought(season: Season, result: Result) -> str:
    return _words(season, result)["where"]


def _text(season: Season, result: Result, aftermath: AftermathDocument, at: int) -> str:
    battle, words = season.battles[result.id], _words(season, result)
    openings = _ATTACKS if battle.holds_ground else _GAMES
    opening = openings[at % len(openings)].format(**words)
    if battle.mission:
        opening += f", and the mission was {season.viewer.game.mission_name_of(battle)}"
    if aftermath["settled_by"] == "concession":
        verdict = "{loser} conceded".format(**words)
    else:
        verdict = _WINS[at % len(_WINS)].format(**words) if result.winners else "It was a draw"
        verdict += _margin(battle, result, aftermath)
    sentences = [f"{opening}.", f"{verdict}."]
    if grade := aftermath.get("grade"):
        sentences.append(f"The victory was graded {grade}.")
    if battle.commanded_by and aftermath["settled_by"] == "worker":
        sentences.append("It was commanded in the browser.")
    elif aftermath["earlier"]:
        sentences.append("The GM corrected the first result.")
    elif how := _SETTLED.get(aftermath["settled_by"]):
        sentences.append(how)
    return " ".join(sentences)


def _margin(battle: Engagement, result: Result, aftermath: AftermathDocument) -> str:
    points = [
        aftermath["victory_points"].get(army, 0) for army in (battle.mover_id, battle.target_id)
    ]
    first, second = reversed(points) if result.winning_side else points
    return f", with {first:,g} victory points to {second:,g}" if first or second else ""


def _fought_over(battle: Engagement) -> str:
    return battle.hex if battle.holds_ground else battle.stake


def _words(season: Season, result: Result) -> dict[str, str]:
    battle, board = season.battles[result.id], season.after(result.turn).game.board
    place = battle.staked_place or battle.place
    mover, target = map(season.names, result.sides)
    winner, loser = (target, mover) if result.winning_side else (mover, target)
    return {
        "mover": mover,
        "target": target,
        "winner": winner,
        "loser": loser,
        "place": name_of(place, board),
        "where": where(place, board),
    }
