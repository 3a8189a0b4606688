"""Form fields that take what the API's take, and where a form shows a refusal."""

import re
from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.html import format_html

from campaign.state.documents.campaign import PlayerDocument
from rulebook import limits
from rulebook.names import read_visible_name
from rulebook.refusal import Malformed, Refusal


class NameField(forms.CharField):
    """One line of visible text."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=limits.NAME, **options)
        self.widget.attrs["autocomplete"] = "off"

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value)
        try:
            return read_visible_name(typed, "") if typed else ""
        except Malformed as refusal:
            raise forms.ValidationError(refusal.problem) from None


class MultilineField(forms.CharField):
    """Text of many lines."""

    widget = forms.Textarea({"rows": 3})

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=limits.STORY, **options)

    def to_python(self, value: Any) -> str:
        """Fold each line break, which a browser counts as one character and sends as two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class ReasonField(MultilineField):
    """The GM's optional reason for a change, which goes in the log (C12)."""

    def __init__(self) -> None:
        widget = forms.TextInput({"autocomplete": "off", "placeholder": "Goes in the log"})
        super().__init__(label="Reason (optional)", required=False, widget=widget)


class WholeField(forms.IntegerField):
    """A whole number within bounds."""

    def __init__(
        self, label: str, least: int = 0, most: int = limits.POINTS, **options: Any
    ) -> None:
        super().__init__(label=label, min_value=least, max_value=most, **options)
        if least >= 0:
            self.widget.attrs["inputmode"] = "numeric"


class ExplainedRadios(forms.RadioSelect):
    """Radio buttons that show a sentence under each `Explained` label."""

    option_template_name = "campaign/parts/explained_option.html"


class Explained(str):
    """A choice's label, with a sentence that `ExplainedRadios` shows under it."""

    explanation: str

    def __new__(cls, label: str, explanation: str = "") -> "Explained":
        made = super().__new__(cls, label)
        made.explanation = explanation
        return made


def radios(label: str, choices: Iterable[tuple[str, str]], **options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=list(choices), widget=ExplainedRadios, **options)


def player_choices(players: Iterable[PlayerDocument]) -> list[tuple[str, str]]:
    return [(player["id"], player["name"]) for player in players]


def refuse(form: forms.BaseForm, refusal: Refusal, rules_page: str = "") -> None:
    """Show a refusal beside the field that it names, or else above the form."""
    words = refusal.problem
    if refusal.rule and rules_page:
        link = '{0} <a class="rule-link" href="{1}#{2}">Rule {2}</a>'
        words = format_html(link, words, rules_page, refusal.rule)
    field = refusal.field or ""
    name = field if field in form.fields else re.split(r"[.\[]", field.removeprefix("settings."))[0]
    is_shown = name in form.fields and not form[name].is_hidden
    form.add_error(name if is_shown else None, words)
