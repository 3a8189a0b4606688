"""The forms that make, answer and withdraw a challenge."""

from campaign.challenges.services import challenges
from campaign.models import Challenge
from campaign.state import challenges as described
from campaign.state.documents.campaign import PlayerDocument
from campaign.state.documents.engagements import ChallengeDocument
from campaign.web.actions import Action, ActionPage
from campaign.web.fields import Explained, radios
from rulebook.strategy.stakes.stakes import Territory

FOR_CREDITS = "credits"


class ChallengeForm(Action):
    """Challenges one player, for a holding of theirs or for credits."""

    slug = "challenge"

    def __init__(self, page: ActionPage, player: PlayerDocument, known: Territory) -> None:
        super().__init__(page, player["id"])
        self.player, game = player, page.viewer.game
        purse = f"{game.settings.stake_credits:,} credits"
        terms = f"It is yours if you win. If {player['name']} wins, they get {purse}."
        stakes = known.stakes_of(player["id"])
        choices = [(str(place), Explained(game.board.title(place), terms)) for place in stakes]
        choices.append((FOR_CREDITS, Explained(purse, "For the winner. The loser pays nothing.")))
        asked = page.request.GET.get("stake")
        initial = asked if asked in dict(choices) else FOR_CREDITS
        self.fields["stake"] = radios("Play for", choices, initial=initial)
        barred = (place for place in known.held_by(player["id"]) if str(place) == asked)
        objection = next((known.objection(place, player["id"]) for place in barred), None)
        self.why_not_that = f"{objection[1]} Choose another stake." if objection else ""
        self.is_open = self.is_bound or page.request.GET.get("player") == player["id"]

    def perform(self) -> str:
        stake = self.cleaned_data["stake"]
        made = challenges.make_challenge(
            self.page.caller,
            self.page.viewer.campaign.id,
            player=self.player["id"],
            stake=None if stake == FOR_CREDITS else stake,
        )
        if made.status == Challenge.Status.OPEN:
            return f"{self.player['name']} has your challenge."
        answer = "accepted" if made.accepted_in_turn else "declined"
        return f"{self.player['name']} {answer} your challenge."

    def next_address(self) -> str:
        return self.page.address("campaign-challenges")


class _AnswerForm(Action):
    def __init__(self, page: ActionPage, challenge: ChallengeDocument) -> None:
        super().__init__(page, challenge["id"])
        self.challenge_id = challenge["id"]

    def as_it_is_now(self) -> ChallengeDocument:
        return described.find(self.page.viewer, self.challenge_id)

    def next_address(self) -> str:
        if game := self.as_it_is_now()["engagement"]:
            return self.page.address("engagement", game)
        return self.page.address("campaign-challenges")


class AcceptForm(_AnswerForm):
    """Accepts a challenge."""

    slug = "accept"

    def perform(self) -> str:
        challenges.accept(self.page.caller, self.challenge_id)
        return "You accepted the challenge."


class DeclineForm(_AnswerForm):
    """Declines a challenge."""

    slug = "decline"

    def perform(self) -> str:
        challenges.decline(self.page.caller, self.challenge_id)
        forfeited = self.as_it_is_now()["status"] == Challenge.Status.FORFEITED
        return f"You declined the challenge{', and forfeited' if forfeited else ''}."


class WithdrawForm(_AnswerForm):
    """Withdraws a challenge."""

    slug = "withdraw"

    def perform(self) -> str:
        challenges.withdraw(self.page.caller, self.challenge_id)
        return "You withdrew the challenge."


ANSWER_FORMS = (AcceptForm, DeclineForm, WithdrawForm)
