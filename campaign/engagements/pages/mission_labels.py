"""Names a mission with its aim, for a player who must decide something about it."""

from django.utils.text import Truncator

from campaign.core.game import Game
from campaign.web.fields import Explained
from rulebook.armies.own_game import OwnMission
from rulebook.table.missions.layout import lay_out
from rulebook.table.objectives import objective_for


def label_with_objective(game: Game, mission_id: str) -> Explained:
    """Label a mission with the first sentence of its objective, which is enough to choose by."""
    mission = game.catalogue.ever_known[mission_id]
    if isinstance(mission, OwnMission):
        return Explained(mission.name, Truncator(" ".join(mission.text.split())).chars(240))
    words = objective_for(mission, lay_out(mission, game.settings.max_army)).describe()
    return Explained(mission.name, words.partition(". ")[0].removesuffix(".") + ".")
