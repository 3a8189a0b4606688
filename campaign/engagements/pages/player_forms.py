"""The two players' forms on an engagement, apart from the report of its result."""

from django.urls import reverse

from battles.pages.plan_fields import plan_fields, plan_from
from campaign.engagements.pages.display import EngagementDisplay
from campaign.engagements.pages.mission_labels import label_with_objective
from campaign.engagements.selectors.forecast_input import of_engagement
from campaign.engagements.services import command, consents, extra_battles, results, start
from campaign.engagements.services.missions import pick_mission
from campaign.state.unplayed import WORDS
from campaign.web.actions import Action, ActionPage
from campaign.web.fields import MultilineField, radios

ROLE_LABELS = {"attacker": "Attack", "defender": "Defend"}


class EngagementForm(Action):
    """The base of the forms that act on one engagement.

    One is offered when its `route` is among the engagement's `actions`.
    """

    route: str
    once_closed = False

    def __init__(self, page: ActionPage, display: EngagementDisplay) -> None:
        self.display = display
        self.engagement = display.engagement
        super().__init__(page, self.subject())

    def subject(self) -> str:
        """Return what tells this form apart from the others of its kind on a page."""
        return self.engagement["id"]


class StandForm(EngagementForm):
    """Answers an attack by standing to fight."""

    slug, route = "stand", "disengage"

    def perform(self) -> str:
        start.answer_attack(self.page.caller, self.engagement["id"], attempt=False)
        return "You stand and fight."


class SlipAwayForm(EngagementForm):
    """Answers an attack by trying to disengage."""

    slug, route = "slip_away", "disengage"

    def perform(self) -> str:
        start.answer_attack(self.page.caller, self.engagement["id"], attempt=True)
        stage = self.page.visible.engagement(self.engagement["id"])["stage"]
        return "You slipped away." if stage == "closed" else "You could not get away, so you fight."


class PickMissionForm(EngagementForm):
    """Picks the mission and a role, for the player who alone has spotted."""

    slug, route = "mission", "mission"

    def __init__(self, page: ActionPage, display: EngagementDisplay) -> None:
        super().__init__(page, display)
        missions = [
            (id_, label_with_objective(page.viewer.game, id_)) for id_ in self.engagement["choices"]
        ]
        self.fields["mission"] = radios("Mission", missions)
        roles = self.engagement["roles"]
        labels = [(role, ROLE_LABELS[role]) for role in roles]
        self.fields["role"] = radios("Your role", labels, initial=roles[0])

    def perform(self) -> str:
        pick_mission(self.page.caller, self.engagement["id"], **self.cleaned_data)
        return "The mission is set."


class CityFightForm(EngagementForm):
    """Agrees to a City Fight in place of the mission."""

    slug, route = "city_fight", "city-fight"

    def perform(self) -> str:
        consents.agree_to_city_fight(self.page.caller, self.engagement["id"])
        return "You are for a City Fight."


class AutoResolveForm(EngagementForm):
    """Agrees that the battle is settled unplayed."""

    slug, route = "auto_resolve", "auto-resolve"

    def perform(self) -> str:
        consents.agree_to_auto_resolve(self.page.caller, self.engagement["id"])
        match self.page.visible.engagement(self.engagement["id"])["stage"]:
            case "battle":
                return (
                    f"Once your opponent agrees, {WORDS[self.engagement['if_unplayed']].happens}."
                )
            case "closed":
                return "The battle is settled."
        return "The battle has gone to the computer."


class CommandForm(EngagementForm):
    """Agrees to command the battle in the browser."""

    slug = route = "command"

    def perform(self) -> str:
        command.agree_to_command(self.page.caller, self.engagement["id"])
        self.battle = self.page.visible.engagement(self.engagement["id"])["battle"]
        return "You are in command." if self.battle else "It begins once your opponent agrees."

    def next_address(self) -> str:
        return reverse("battle", args=[self.battle]) if self.battle else super().next_address()


class PlanForm(EngagementForm):
    """Sets the plan by which the computer would fight for the player."""

    slug = route = "plan"

    def __init__(self, page: ActionPage, display: EngagementDisplay) -> None:
        super().__init__(page, display)
        self.fields |= plan_fields(of_engagement(page.visible, self.engagement).plan)

    def perform(self) -> str:
        command.set_plan(self.page.caller, self.engagement["id"], plan=plan_from(self.cleaned_data))
        return "Your plan is saved. Your opponent cannot see it."


class PlayForm(EngagementForm):
    """Chooses to play the battle on the table."""

    slug = route = "play"

    def perform(self) -> str:
        extra_battles.choose_to_play(self.page.caller, self.engagement["id"])
        return "Your opponent is told that you want to play."


class ConcedeForm(EngagementForm):
    """Concedes the battle."""

    slug = route = "concede"

    def perform(self) -> str:
        results.concede(self.page.caller, self.engagement["id"])
        return "You conceded the battle."


class ReportAnswerForm(EngagementForm):
    """An answer to a report. It is refused if the report was amended after the page was drawn."""

    @property
    def version(self) -> int | None:
        report = self.engagement["report"]
        return report["version"] if report else None

    def subject(self) -> str:
        return f"{super().subject()}-{self.version}"


class ConfirmForm(ReportAnswerForm):
    """Confirms the opponent's report."""

    slug = route = "confirm"

    def perform(self) -> str:
        results.confirm(self.page.caller, self.engagement["id"], version=self.version)
        return "The result stands, and is on the map."


class DisputeForm(ReportAnswerForm):
    """Disputes the opponent's report."""

    slug = route = "dispute"

    reason = MultilineField(
        label="What is wrong with it?", help_text="The GM reads this, and rules."
    )

    def perform(self) -> str:
        reason = self.cleaned_data["reason"]
        results.dispute(
            self.page.caller, self.engagement["id"], reason=reason, version=self.version
        )
        return "The GM will rule on the result."
