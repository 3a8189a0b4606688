"""Serves the Try a battle page, which fights or forecasts one outside any campaign."""

from typing import cast

from django.contrib.auth.mixins import LoginRequiredMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views import View

from accounts.models import User
from accounts.statuses import status_of
from battles.pages.friends import with_waits
from battles.pages.try_battle_form import TryBattleForm, initial_from
from battles.selectors import battle_for, forecast_for, recent_battles, recent_forecasts
from battles.services.forecasts.jobs import ForecastOptions, submit_forecast
from battles.services.jobs import submit_own
from rulebook.armies.catalogue import DEFAULT_SYSTEM, built_in_catalogue
from rulebook.armies.lists import read_units
from rulebook.armies.system.registry import system_names
from rulebook.references import look_up, require_choice
from rulebook.refusal import Refusal
from rulebook.schema import Document
from rulebook.table.sides import BattleSide

RECENT = 10


class TryBattlePage(LoginRequiredMixin, View):
    """Shows the form, perhaps filled in from an earlier battle, and submits what it describes."""

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def get(self, request: HttpRequest) -> HttpResponse:
        if "like" in request.GET:
            earlier = _to_fight_again(self.user, request.GET["like"])
        elif "forecast" in request.GET:
            earlier = forecast_for(self.user, request.GET["forecast"]).document
        else:
            return self._show(TryBattleForm(self._system()))
        return self._show(
            TryBattleForm(earlier["catalogue"]["system"], initial=initial_from(earlier))
        )

    def post(self, request: HttpRequest) -> HttpResponse:
        system = self._system()
        if "scenario" in request.POST:
            scenario = look_up(request.POST["scenario"], _scenarios(system), "scenario")
            return self._fight(scenario | {"command": ["attacker"] * ("play" in request.POST)})
        form = TryBattleForm(system, request.POST)
        if not form.is_valid():
            return self._show(form, 400)
        try:
            if "forecast" in request.POST:
                forecast = submit_forecast(
                    self.user, form.battle(), form.cleaned_data["runs"], ForecastOptions()
                )
                return redirect("forecast", forecast.id)
            return self._fight(form.battle() | form.command())
        except Refusal as refusal:
            form.refuse(refusal)
            return self._show(form, status_of(refusal))

    def _system(self) -> str:
        return require_choice(
            self.request.GET.get("system", DEFAULT_SYSTEM), system_names(), "system"
        )

    def _fight(self, battle: Document) -> HttpResponse:
        return redirect("battle", submit_own(self.user, battle).id)

    def _show(self, form: TryBattleForm, status: int = 200) -> HttpResponse:
        missions = built_in_catalogue(form.system).missions
        context = {
            "form": form,
            "systems": system_names(),
            "scenarios": [missions[id_] for id_ in _scenarios(form.system)],
            "recent": with_waits(self.user, recent_battles(self.user, RECENT)),
            "forecasts": recent_forecasts(self.user, RECENT),
        }
        return render(self.request, "battles/try_battle.html", context, status=status)


def _to_fight_again(user: User, battle_id: str) -> Document:
    """Return an earlier battle's document. Only its owner is given its plans (B2)."""
    battle = battle_for(user, battle_id)
    if battle.owner_id == user.id:
        return battle.document
    return battle.document | {
        side.value: battle.document[side] | {"plan": None} for side in BattleSide
    }


def _scenarios(system: str) -> dict[str, Document]:
    """Build a Battle document for each mission that brings both of its own forces (Q18)."""
    catalogue = built_in_catalogue(system)

    def side(units: list[Document]) -> Document:
        first = read_units(units, catalogue)[0]
        return {"name": f"{catalogue.profiles[str(first.profile)].name} force", "units": units}

    return {
        mission.id: {"system": system, "mission": mission.id}
        | {role.value: side(mission.lists[role]) for role in BattleSide}
        for mission in catalogue.missions.values()
        if len(mission.lists) == len(BattleSide)
    }
