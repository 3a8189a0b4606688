"""Puts together the season's book, once the campaign has ended and the fog has lifted (C38)."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from django.utils.text import capfirst

from campaign.album import selectors as album
from campaign.core.viewer import Viewer
from campaign.gazette.selectors import articles, gazettes, roads
from campaign.gazette.selectors.documents import (
    ArmyRecordDocument,
    BookDocument,
    BookPhotoDocument,
    ChapterDocument,
    PlayerRecordDocument,
    SeasonAwardDocument,
)
from campaign.gazette.selectors.phrases import spelled
from campaign.gazette.selectors.season import Season
from campaign.models import BattleNote, Campaign, Photo
from campaign.state.visible import VisibleState
from rulebook.refusal import NotNow
from rulebook.strategy.season.awards import Feats, awards
from rulebook.strategy.season.records import Records, Result

MOST_PHOTOS = 12


def finished_season(viewer: Viewer) -> Season:
    """Return a member's season with the fog lifted, or refuse if it is not over."""
    season = Season(viewer)
    if viewer.campaign.status != Campaign.Status.ENDED:
        raise NotNow("not_ended", "The book is written when the campaign ends.", rule="C38")
    if not season.ended_turns:
        raise NotNow("no_turns", "No turn was played, so there is no book.", rule="C38")
    return season


def book(viewer: Viewer) -> BookDocument:
    season = finished_season(viewer)
    last = season.ended_turns[-1]
    records, armies = season.records(last), roads.army_records(season)
    results = {each.id: each for turn in season.ended_turns for each in season.results_in(turn)}
    photos = [photo for photo in album.photos(viewer, army=None) if photo.engagement_id in results]
    ended_at = season.turns[last].ended_at
    assert ended_at is not None
    placings = season.after(last).placings
    players = [*placings, *(p for p in season.seats if p not in placings and records.of[p])]
    return {
        "began_at": season.turns[1].began_at,
        "ended_at": ended_at,
        "headline": gazettes.headline(season, last),
        "summary": capfirst(
            f"{spelled(len(players), 'player')} fought {spelled(len(results), 'battle')} "
            f"over {spelled(last, 'turn')}."
        ),
        "standings": gazettes.table(season, last),
        "awards": list(_awards(season, records, armies, photos)),
        "photos": _best_photos(season, photos, results),
        "turns": [_chapter(season, turn) for turn in season.ended_turns],
        "players": [_player(season, each, records, armies.get(each, [])) for each in players],
    }


def _chapter(season: Season, number: int) -> ChapterDocument:
    return {
        "turn": number,
        "headline": gazettes.headline(season, number),
        "editorial": season.turns[number].editorial,
        "battles": [articles.in_a_line(season, result) for result in season.results_in(number)],
        "ground": gazettes.ground(season, number),
    }


def _player(
    season: Season, player: str, records: Records, armies: list[ArmyRecordDocument]
) -> PlayerRecordDocument:
    placing = season.after(season.ended_turns[-1]).placings.get(player)
    return {
        "player": player,
        "rank": placing.rank if placing else None,
        "tally": roads.describe_tally(records.tally(player)),
        "battles": [
            {
                "engagement": result.id,
                "turn": result.turn,
                "verdict": result.verdict_for(player),
                "against": season.names(result.sides[player in result.sides[0]]),
                "place": articles.where_fought(season, result),
            }
            for result in records.of[player]
        ],
        "armies": armies,
    }


def _awards(
    season: Season,
    records: Records,
    armies: dict[str, list[ArmyRecordDocument]],
    photos: list[Photo],
) -> Iterator[SeasonAwardDocument]:
    """List the pack's awards, and then the book's own."""
    of_the_pack: defaultdict[str, list[str]] = defaultdict(list)
    for given in VisibleState(season.viewer).state().get("awards", ()):
        of_the_pack[given["title"]].append(given["player"])
    for title, holders in of_the_pack.items():
        yield {"title": title, "players": holders, "reason": ""}

    turns, board = season.ended_turns, season.viewer.game.board
    taken = Counter(chain.from_iterable(season.changed_hands(turn).values() for turn in turns))
    notes = BattleNote.objects.filter(engagement__campaign=season.campaign)
    written = Counter([*notes.values_list("seat_id", flat=True), *(p.seat_id for p in photos)])
    placings = [season.after(turn).placings for turn in turns]
    people = {
        player: Feats(
            victories=records.tally(player).won,
            longest_winning_run=records.longest_winning_run(player),
            biggest_upset=max((season.upset_by(player, r) for r in records.of[player]), default=0),
            games_played=sum(result.was_played for result in records.of[player]),
            ranks=tuple(each[player].rank for each in placings if player in each),
            hexes_taken=taken[player],
            hexes_marched=max(
                (roads.length_of(army["road"], board) for army in armies.get(player, [])), default=0
            ),
            photos_and_notes=written[player],
        )
        for player in placings[-1]
        if not season.seats[player].computer
    }
    for award in awards(people):
        yield {"title": award.title, "players": award.players, "reason": award.reason}


def _best_photos(
    season: Season, photos: list[Photo], results: dict[str, Result]
) -> list[BookPhotoDocument]:
    """Take each photographer's best in turn, and show them in the order of the season."""

    def merit(photo: Photo) -> tuple[object, ...]:
        result = results[photo.engagement_id or ""]
        return bool(photo.caption), season.upset(result), articles.took_ground(season, result)

    by_player: defaultdict[str, list[Photo]] = defaultdict(list)
    for photo in sorted(photos, key=merit, reverse=True):
        by_player[photo.seat_id].append(photo)
    in_turn = filter(None, chain.from_iterable(zip_longest(*by_player.values())))
    chosen = {photo.id for photo in islice(in_turn, MOST_PHOTOS)}
    return [
        {
            **album.describe(photo),
            "occasion": f"Turn {result.turn}: {articles.in_a_line(season, result)}",
        }
        for result in results.values()
        for photo in photos
        if photo.id in chosen and photo.engagement_id == result.id
    ]
