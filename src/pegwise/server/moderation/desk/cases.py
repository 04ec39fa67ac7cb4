"""A case is one thing to decide on: its evidence, the actions that it allows, and the form for them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from django.http import QueryDict

from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.moderation import actions
from pegwise.server.moderation.desk.evidence import GroupFile, PlayerFile
from pegwise.server.moderation.desk.forms import DecisionForm
from pegwise.server.moderation.models import Action, Ground, Kind, Report

_USUAL_GROUND: dict[str, Ground] = {
    Report.Topic.NICKNAME: Ground.OFFENSIVE,
    Report.Topic.GROUP: Ground.OFFENSIVE,
    Report.Topic.CHEATING: Ground.CHEATING,
    Report.Topic.LUCK: Ground.CHEATING,
}
_REPORTS_SHOWN = 10


@dataclass
class Case:
    report: Report | None = None
    player: PlayerFile | None = None
    group: GroupFile | None = None
    # A decision that is appealed, or about to be undone.
    action: Action | None = None
    sent: DecisionForm | None = None

    @classmethod
    def of_report(cls, report: Report) -> Self:
        if report.appealed:
            case = cls.of_action(report.appealed)
            case.report = report
            return case
        return cls(
            report,
            PlayerFile(report.player) if report.player else None,
            GroupFile(report.group) if report.group else None,
        )

    @classmethod
    def of_action(cls, action: Action) -> Self:
        if action.group:
            return cls(group=GroupFile(action.group), action=action)
        return cls(player=PlayerFile(action.player) if action.player else None, action=action)

    @cached_property
    def reports(self) -> list[Report]:
        """The report, and others that the same decision settles."""
        if self.report is None:
            return []
        alike = Report.objects.filter(actions.same_complaint(self.report), closed_by=self.report.closed_by_id)
        return list(alike.select_related("reporter").order_by("pk")[:_REPORTS_SHOWN])

    @property
    def shows_games(self) -> bool:
        about_a_name = self.report is not None and self.report.kind == Report.Topic.NICKNAME
        return not about_a_name

    @property
    def kinds(self) -> list[Kind]:
        if self.report and self.report.closed_by_id:
            return []
        if self.action:
            return [
                *([Kind.UNDO] if self.action.can_be_undone else []),
                *([Kind.ANSWER] if self.report else []),
            ]
        if self.report and self.report.kind == Report.Topic.PROBLEM:
            return [Kind.ANSWER, Kind.CLOSE]
        file = self.player or self.group
        kinds = [*(file.kinds if file else []), *([Kind.CLOSE] if self.report else [])]
        return [
            kind for kind in kinds if self.shows_games or kind not in (Kind.DELETE_SCORE, Kind.RESET_SCORES)
        ]

    @property
    def form(self) -> DecisionForm:
        kinds = self.kinds
        initial = {
            "kind": kinds[0] if len(kinds) == 1 else None,
            "ground": self._usual_ground(),
            "new_name": self._neutral_name(),
        }
        return self.sent or DecisionForm(kinds, self.action, initial=initial, auto_id=False)

    def decide(self, posted: QueryDict, moderator: str) -> Action | None:
        """The action taken; or None, and then the form says why."""
        form = self.sent = DecisionForm(self.kinds, self.action, data=posted, auto_id=False)
        if form.is_valid():
            try:
                return self._carry_out(form.decision(moderator))
            except ProblemError as problem:
                reason = str(problem)
                form.add_error(None, f"{reason[0].upper()}{reason[1:]}.")
        return None

    def _carry_out(self, decision: actions.Decision) -> Action:
        if self.action and decision.kind == Kind.UNDO:
            return actions.undo(self.action, decision.moderator, decision.message)
        if self.report and decision.kind in (Kind.CLOSE, Kind.ANSWER):
            return actions.close(self.report, decision)
        if self.group:
            return actions.act_on_group(self.group.group, decision, self.report)
        assert self.player
        return actions.act_on_player(self.player.player.pk, decision, self.report)

    def _usual_ground(self) -> Ground | None:
        """None for a name that only the check doubts: it may as well hold an address as an insult."""
        if self.report is None or (self.report.reporter_id is None and self.report.target):
            return None
        return _USUAL_GROUND.get(self.report.kind)

    def _neutral_name(self) -> str:
        if self.group:
            return f"Group {self.group.group.pk}"
        return f"Player {self.player.player.pk}" if self.player else ""
