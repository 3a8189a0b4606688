"""The settings that make playing games the way to win, and that close known tricks."""

from typing import Annotated

from rulebook.fields import Whole
from rulebook.schema import Schema
from rulebook.strategy.setting_declaration import Choice, Section, Setting

_DICE = Choice("Dice decide it", "One roll. The larger army is likelier to win.")


class FairPlaySettings(Schema):
    """What an unplayed game becomes, what else scores, and the limits on tricks."""

    unplayed: Annotated[
        str,
        Setting(
            "A game that nobody plays",
            Section.BATTLES,
            row=5,
            choices={
                "computer": Choice(
                    "The computer fights it", "Model by model. In your own game, dice decide."
                ),
                "dice": _DICE,
                "draw": Choice("It is a draw", "But dice decide if the defender avoided it."),
                "void": Choice("It is void", "But dice decide if the defender avoided it."),
            },
            in_own_game={"computer": _DICE},
        ),
    ] = "computer"
    unplayed_pay: Annotated[
        int,
        Whole(0, 100),
        Setting(
            "Pay for an unplayed or extra battle",
            Section.SCORE,
            row=1,
            help="As a percentage of the usual score and credits.",
        ),
    ] = 100
    play_score: Annotated[
        int,
        Whole(0, 1000),
        Setting(
            "Score for playing a game",
            Section.SCORE,
            row=1,
            help="Win or lose, on top of what the result scores.",
        ),
    ] = 0
    upset_score: Annotated[
        int,
        Whole(0, 1000),
        Setting(
            "Extra score for an upset",
            Section.SCORE,
            row=2,
            help="For beating a side that began the turn with a higher score.",
        ),
    ] = 0
    double_turns: Annotated[
        int,
        Whole(0, 10_000),
        Setting(
            "Last turns that count double",
            Section.SCORE,
            row=2,
            help="Battles score twice as much in this many turns at the end.",
        ),
    ] = 0
    holding_score_limit: Annotated[
        Annotated[int, Whole(0, 100_000)] | None,
        Setting(
            "Most that holdings score",
            Section.SCORE,
            row=3,
            help="For one player in one turn. Leave it blank for no limit.",
        ),
    ] = None
    turns_between_wins: Annotated[
        int,
        Whole(0, 1000),
        Setting(
            "Turns between wins over one player",
            Section.SCORE,
            row=3,
            help="A win that comes sooner scores as a draw. With few rivals, the wait is shorter.",
        ),
    ] = 0
    slow_muster: Annotated[
        bool,
        Setting(
            "Refunds take a turn",
            Section.FAIR_PLAY,
            row=1,
            help="So do new armies under full fog. Both arrive when the next turn begins.",
        ),
    ] = False
    stop_pinning: Annotated[
        bool,
        Setting(
            "Token attacks achieve nothing",
            Section.FAIR_PLAY,
            row=2,
            help=(
                "An attacker under a third of its target's size is driven off, one that does not "
                "win loses that turn's move, and conceding pays nothing."
            ),
        ),
    ] = False
    spending_limit: Annotated[
        Annotated[int, Whole(1)] | None,
        Setting(
            "Most points added in a turn",
            Section.FAIR_PLAY,
            row=3,
            help="To one player's armies, from turn 2. Leave it blank for no limit.",
        ),
    ] = None
    mounted_price: Annotated[
        int,
        Whole(0, 1000),
        Setting(
            "Price of being mounted",
            Section.FAIR_PLAY,
            row=4,
            help="In credits, for each 100 points of the army.",
        ),
    ] = 0
    scouts_price: Annotated[
        int,
        Whole(),
        Setting("Price of scouts", Section.FAIR_PLAY, row=4, help="In credits, for each army."),
    ] = 0
