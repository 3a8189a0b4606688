"""Words what scores, and where a side's score came from, for the Standings page (C32, C33)."""

from collections.abc import Iterator
from typing import NamedTuple

from campaign.state.documents.state import StandingDocument
from rulebook.strategy.score_sources import LABELS, Source
from rulebook.strategy.settings import Settings


class ScoreRule(NamedTuple):
    """A row of the table of what scores."""

    what: str
    explanation: str
    worth: str


def labelled_sources(side: StandingDocument) -> list[tuple[str, int]]:
    return [(LABELS[Source(source)], score) for source, score in side["sources"].items()]


def further_score_rules(settings: Settings) -> Iterator[ScoreRule]:
    """List those of C32's rules that the campaign uses."""
    if settings.play_score:
        yield ScoreRule("Playing your game", "Win, draw or lose", f"+{settings.play_score}")
    if settings.upset_score:
        explanation = "Beating a side that began the turn ahead of you"
        yield ScoreRule("An upset", explanation, f"+{settings.upset_score}")
    if settings.turns_between_wins > 1:
        explanation = (
            f"Less than {settings.turns_between_wins} turns later, "
            "or as many turns as you have rivals if that is fewer"
        )
        yield ScoreRule("Beating the same player again", explanation, "As a draw")
    if settings.unplayed_pay < 100:
        what = "An unplayed or extra battle" if settings.pairing else "An unplayed battle"
        yield ScoreRule(what, "Of its result, rounded down", f"{settings.unplayed_pay}%")
    if settings.double_turns and settings.turn_limit:
        first = max(settings.turn_limit - settings.double_turns + 1, 1)
        yield ScoreRule("Late battles", f"From turn {first}", "\N{MULTIPLICATION SIGN}2")
    if settings.holding_score_limit is not None:
        limit = str(settings.holding_score_limit)
        yield ScoreRule("Most from holdings", "For one player in one turn", limit)
