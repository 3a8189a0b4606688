"""Puts together the gazette of a turn. It holds only what everybody may know (C37)."""

from collections import defaultdict

from django.db.models import Q
from django.utils.text import capfirst

from campaign.club_night.selectors.wording import terms
from campaign.core.viewer import Viewer
from campaign.core.wording import together
from campaign.gazette.selectors import articles
from campaign.gazette.selectors.documents import (
    ComingGameDocument,
    EditorialDocument,
    GazetteDocument,
    TableRowDocument,
)
from campaign.gazette.selectors.phrases import name_of, spelled
from campaign.gazette.selectors.season import Season
from campaign.gazette.selectors.talking_points import head_to_head, new_leader, talking_points
from campaign.models import Engagement, Turn
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Missing, NotYours
from rulebook.strategy.season.records import Records

MOST_GROUND_LINES = 12
MOST_PLACES_NAMED = 4


def gazette(season: Season, number: int, reader: Viewer) -> GazetteDocument:
    """Describe the gazette of a turn that has ended. `season` must be `Season.in_public`."""
    turn, next_turn = season.ended_turn(number), season.turns.get(number + 1)
    assert turn.ended_at is not None
    coming = _coming_games(season, number) if next_turn else []
    for_tables = {each["engagement"] for each in coming}
    if next_turn and reader.game.settings.pairing:
        for_tables = set(next_turn.pairings.values_list("engagement_id", flat=True))
    return {
        "turn": number,
        "published_at": turn.ended_at,
        "is_last": next_turn is None,
        "headline": headline(season, number),
        "summary": _summary(season, number),
        "editorial": turn.editorial,
        "battles": articles.articles(season, number, reader),
        "ground": ground(season, number),
        "talking_points": talking_points(season, number),
        "standings": table(season, number),
        "next_club_night": next_turn.club_night if next_turn else None,
        "next_games": [each for each in coming if each["engagement"] in for_tables],
        "other_battles": [each for each in coming if each["engagement"] not in for_tables],
    }


def editorial(viewer: Viewer, number: int) -> EditorialDocument:
    return {"turn": number, "text": turn_to_edit(viewer, number).editorial}


def turn_to_edit(viewer: Viewer, number: int) -> Turn:
    """Find a turn whose editorial the GM may write: one that has begun."""
    if not viewer.is_gm:
        raise NotYours("gm_only", "Only the GM writes the editorial.")
    if (turn := Season(viewer).turns.get(number)) is None:
        raise Missing
    return turn


def headline(season: Season, number: int) -> str:
    """Choose a turn's biggest news."""
    results = season.results_in(number)
    if number + 1 not in season.turns and (winners := season.after(number).leaders):
        return f"The campaign goes to {together(side['name'] for side in winners)}"
    if upset := max(filter(season.upset, results), key=season.upset, default=None):
        return f"{season.names(upset.losers)} upset by {season.names(upset.winners)}"
    if leader := new_leader(season, number):
        return f"The lead goes to {leader}"
    if results:
        biggest = max(results, key=lambda r: (articles.took_ground(season, r), r.was_played))
        return articles.title(season, biggest)
    return "Ground changes hands" if season.changed_hands(number) else "A quiet turn"


def ground(season: Season, number: int) -> list[str]:
    """Say what each player gained, and from whom. Those who gained most come first."""
    before, board = season.after(number - 1).holdings, season.after(number).game.board
    gains: defaultdict[str, defaultdict[str, list[Hex]]] = defaultdict(lambda: defaultdict(list))
    for place, owner in sorted(season.changed_hands(number).items()):
        gains[owner][before.get(place, "")].append(Hex.named(place))

    def listed(places: list[Hex]) -> str:
        named = [place for place in places if place in board.names or len(places) == 1]
        parts = [name_of(place, board) for place in named[:MOST_PLACES_NAMED]]
        if rest := len(places) - len(parts):
            kind = "more hex" if parts else "hex"
            parts.append(spelled(rest, kind, f"{kind}es"))
        return together(parts)

    lines = []
    for owner in sorted(gains, key=lambda owner: -sum(map(len, gains[owner].values()))):
        unowned = gains[owner].pop("", None)
        taken = [f"{listed(at)} from {season.names([loser])}" for loser, at in gains[owner].items()]
        clauses = [f"took {together(taken)}"] if taken else []
        clauses += [f"claimed {listed(unowned)}"] if unowned else []
        lines.append(f"{season.names([owner])} {', and '.join(clauses)}.")
    if (more := len(lines) - MOST_GROUND_LINES) > 0:
        lines[MOST_GROUND_LINES:] = [f"{capfirst(spelled(more, 'other'))} gained ground too."]
    return lines


def table(season: Season, number: int) -> list[TableRowDocument]:
    """Rank the sides after a turn. Places count as gained only once the scores have parted."""
    before = season.after(number - 1)
    was_level = len(before.leaders) == len(before.standings)
    rows: list[TableRowDocument] = []
    for side in season.after(number).standings:
        was = next((before.placings[p] for p in side["players"] if p in before.placings), None)
        rows.append(
            {
                "rank": side["rank"],
                "name": str(side["name"]),
                "players": side["players"],
                "score": side["score"],
                "victories": side["victories"],
                "score_gained": side["score"] - (was.score if was else 0),
                "places_gained": was.rank - side["rank"] if was and not was_level else 0,
            }
        )
    return rows


def _summary(season: Season, number: int) -> str:
    battles, taken = len(season.results_in(number)), len(season.changed_hands(number))
    fought = spelled(battles, "battle") if battles else "no battles"
    # Where the fog hides other ground, the gazette knows only of cities, sprawl and ports.
    kind = ("holding", "") if season.after(number).game.hides_ground else ("hex", "hexes")
    moved = f"{spelled(taken, *kind) if taken else f'no {kind[0]}'} changed hands"
    text = f"Turn {number} saw {fought}, and {moved}."
    leaders = season.after(number).leaders
    if len(leaders) == len(season.after(number).standings):
        return f"{text} All are level." if len(leaders) > 1 else text
    top = together(side["name"] for side in leaders[:MOST_PLACES_NAMED])
    top += ", among others" if len(leaders) > MOST_PLACES_NAMED else ""
    return f"{text} Top of the table: {top}, on {leaders[0]['score']:,}."


def _coming_games(season: Season, number: int) -> list[ComingGameDocument]:
    """List the battles that the turn left open, and the next turn's sheet once it is drawn."""
    awaited = Q(id__in=season.after(number).open_engagements) | Q(
        id__in=season.turns[number + 1].pairings.values("engagement")
    )
    records = season.records(number)
    games = season.campaign.engagements.filter(awaited, abandoned=False).defer("forces")
    return [_coming_game(season, game, records) for game in games]


def _coming_game(season: Season, game: Engagement, records: Records) -> ComingGameDocument:
    text = f"{capfirst(terms(game, season.viewer.game))}."
    if tally := records.rivalry(*game.leader_ids):
        text += f" So far {head_to_head(season, *game.leader_ids, tally)}."
    return {
        "engagement": game.id,
        "sides": list(game.player_ids_by_side),
        "title": " against ".join(map(season.names, game.player_ids_by_side)),
        "text": text,
    }
