from collections.abc import Sequence
from typing import Any

from django import forms

from pegwise.server.moderation.actions import Decision
from pegwise.server.moderation.models import RENAMES, Action, Ground, Kind

_ANSWERS = (Kind.UNDO, Kind.ANSWER)


class DecisionForm(forms.Form):
    kind = forms.ChoiceField(
        label="Action",
        widget=forms.RadioSelect,
        error_messages={
            "required": "Choose an action.",
            "invalid_choice": "That action is no longer possible.",
        },
    )
    new_name = forms.CharField(required=False, max_length=40)
    game = forms.UUIDField(required=False)
    ground = forms.ChoiceField(label="Reason", required=False, choices=[("", "Choose…"), *Ground.choices])
    message = forms.CharField(required=False, max_length=2000, widget=forms.Textarea({"rows": 2}))

    def __init__(self, kinds: Sequence[Kind], about: Action | None, **options: Any) -> None:
        """`about` is the earlier decision that this one would undo or keep."""
        super().__init__(**options)
        labels: dict[str, str] = {
            Kind.CLOSE: "Close with no action",
            Kind.ANSWER: "Answer, and keep the decision" if about else "Answer the player",
            Kind.UNDO: "Undo the decision",
        }
        self.fields["kind"].choices = [(kind, labels.get(kind, kind.label)) for kind in kinds]  # type: ignore[attr-defined]

    def clean(self) -> None:
        values = self.cleaned_data
        kind, ground = values.get("kind"), values.get("ground")
        if kind in RENAMES and not values.get("new_name"):
            self.add_error(None, "Give the new name.")
        if kind == Kind.DELETE_SCORE and not values.get("game"):
            self.add_error(None, "Pick the score to delete in the list of games.")
        if kind == Kind.REMOVE_RACE and not values.get("game"):
            self.add_error(None, "Pick the race to remove in the list of races.")
        if kind in (None, Kind.CLOSE, *_ANSWERS):
            values["ground"] = ground = ""
        elif not ground:
            self.add_error(None, "Choose a reason.")
        if (kind in _ANSWERS or ground == Ground.OTHER) and not values.get("message"):
            self.add_error(None, f"Write the {'answer' if kind == Kind.ANSWER else 'reason'} in the message.")

    def decision(self, moderator: str) -> Decision:
        values = self.cleaned_data
        return Decision(
            moderator, values["kind"], values["ground"], values["message"], values["new_name"], values["game"]
        )
