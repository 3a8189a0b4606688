"""The odds calculator, for a system's own catalogue or for one that a patron gives."""

from collections.abc import Mapping
from datetime import timedelta
from http import HTTPStatus

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.throttle import Quota
from battles.pages.odds_chart import chart_of, rows_of
from rulebook import limits
from rulebook.battle.document import DEFAULT_SYSTEM
from rulebook.catalogue import Catalogue, built_in_catalogue
from rulebook.documents import Document, read_choice
from rulebook.odds.calculator import FACINGS, Attack, Calculator
from rulebook.odds.document import MOST_ATTACKS, mean
from rulebook.systems import system_names

ODDS = Quota("odds worked out", 3_000, timedelta(minutes=10))
COVERS = [("", "None"), ("5", "5+, most cover"), ("4", "4+, dense ruins"), ("3", "3+, a bunker")]


class AttackForm(forms.Form):
    attack = forms.ChoiceField(label="Attacker and weapon")
    target = forms.ChoiceField()
    attacks = forms.IntegerField(label="Shots or blows", min_value=1, max_value=MOST_ATTACKS)
    models = forms.IntegerField(label="Models to hit", min_value=1, max_value=limits.MODELS_A_SIDE)
    cover = forms.TypedChoiceField(choices=COVERS, coerce=int, empty_value=None, required=False)
    facing = forms.ChoiceField(
        label="Side of a vehicle",
        choices=[(face, face.title()) for face in FACINGS],
        required=False,
    )
    stood_still = forms.BooleanField(label="The vehicle stood still", required=False)

    def __init__(self, calculator: Calculator, query: QueryDict) -> None:
        """Until something is asked, it shows the first attack of the catalogue."""
        attacks = [
            (f"{attacker}/{weapon}", f"{name}: {arm}")
            for attacker, name in _by_name(calculator.attackers())
            for weapon, arm in calculator.weapons(attacker).items()
        ]
        targets = _by_name(calculator.targets())
        super().__init__(query if "attack" in query else _example(calculator))
        self.fields["attack"].choices = attacks  # type: ignore[attr-defined]
        self.fields["target"].choices = targets  # type: ignore[attr-defined]
        for circumstance, name in {
            "cover": "cover",
            "facing": "facing",
            "moved": "stood_still",
        }.items():
            if circumstance not in calculator.circumstances:
                del self.fields[name]

    def question(self) -> Attack:
        given = self.cleaned_data
        attacker, weapon = given["attack"].split("/")
        return Attack(
            attacker,
            weapon,
            given["target"],
            given["attacks"],
            given["models"],
            cover=given.get("cover") is not None,
            cover_save=given.get("cover"),
            facing=given.get("facing") or FACINGS[0],
            moved=not given.get("stood_still"),
        )


def _by_name(names: Mapping[str, str]) -> list[tuple[str, str]]:
    return sorted(names.items(), key=lambda pair: pair[1].casefold())


def _example(calculator: Calculator) -> Document:
    model = next(iter(calculator.attackers()), "")
    weapon = next(iter(calculator.weapons(model))) if model else ""
    return {"attack": f"{model}/{weapon}", "attacks": 20, "target": model, "models": 5}


def calculate(request: HttpRequest, catalogue: Catalogue) -> tuple[int, Document]:
    """The status, and what templates/battles/calculator.html draws."""
    calculator = catalogue.rules.calculator()
    form = AttackForm(calculator, request.GET)
    if not form.is_valid():
        return HTTPStatus.BAD_REQUEST, {"form": form}
    ODDS.charge(request)
    odds = calculator.odds(form.question())
    return HTTPStatus.OK, {
        "form": form,
        "steps": odds.steps,
        "mean": mean(odds),
        "any": 1 - odds.removed[0],
        "all": odds.removed[-1],
        "chart": chart_of(odds.removed),
        "rows": rows_of(odds.removed),
    }


@login_required
@require_safe
def odds_page(request: HttpRequest) -> HttpResponse:
    system = read_choice(request.GET.get("system", DEFAULT_SYSTEM), "system", system_names())
    status, context = calculate(request, built_in_catalogue(system))
    context |= {"system": system, "systems": system_names()}
    return render(request, "battles/odds.html", context, status=status)
