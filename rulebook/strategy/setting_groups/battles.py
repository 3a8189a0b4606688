"""The settings for the game that is played, and who fights its battles."""

from typing import Annotated

from rulebook import limits
from rulebook.armies.campaign_catalogue import game_names, terms_of
from rulebook.armies.own_game import OWN
from rulebook.fields import Number, Whole
from rulebook.schema import Schema
from rulebook.strategy.setting_declaration import Choice, Section, Setting


class BattleSettings(Schema):
    """How battles are fought."""

    system: Annotated[
        str,
        Setting(
            "Game",
            Section.BATTLES,
            row=1,
            choices={
                name: Choice(terms_of(name).title, terms_of(name).summary) for name in game_names()
            },
        ),
    ] = "squad"
    battles: Annotated[
        str,
        Setting(
            "Battles",
            Section.BATTLES,
            row=2,
            choices={
                "tabletop": Choice(
                    "On the table", "The players fight them. The computer takes those left over."
                ),
                "auto": Choice("By computer", "Model by model, as soon as the mission is set."),
            },
            in_own_game={
                "tabletop": Choice("On the table", "The players fight them, by your own rules."),
                "auto": Choice("By dice", "One roll, as soon as the mission is set."),
            },
        ),
    ] = "tabletop"
    casualties: Annotated[
        str,
        Setting(
            "Losses",
            Section.BATTLES,
            row=3,
            choices={
                "none": Choice("All come back", "Both armies are whole again after a battle."),
                "recover": Choice("Some come back", "Each lost model rolls to recover."),
                "permanent": Choice("None come back", "What is lost is lost."),
            },
        ),
    ] = "none"
    grace_turns: Annotated[
        int,
        Whole(0, 1000),
        Setting(
            "Turns to play a game",
            Section.BATTLES,
            row=4,
            help="Further turns, before it is settled without a table.",
        ),
    ] = 1
    tabletop_games: Annotated[
        int,
        Whole(0, limits.ARMIES),
        Setting(
            "Games a player can owe",
            Section.BATTLES,
            row=4,
            help="They may have any more settled without a table.",
        ),
    ] = 1
    command_hours: Annotated[
        float,
        Number(0, 7 * 24),
        Setting(
            "Hours to choose to command",
            Section.BATTLES,
            row=5,
            help="A battle that the computer would fight at once first waits this long, for its "
            "players to choose to command it in the browser.",
            needs_computer=True,
        ),
    ] = 0
    computer_city_fights: Annotated[
        bool,
        Setting(
            "The computer may agree to a City Fight",
            Section.BATTLES,
            row=6,
            help="One time in three, in a battle that skips the table.",
            needs_computer=True,
        ),
    ] = False

    @property
    def computer_can_fight(self) -> bool:
        """Whether the game is a battle system of ours, and not the club's own (C29)."""
        return self.system != OWN
