"""A case is one thing to decide on: its evidence, the actions that it allows, and the form for them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from django.http import QueryDict

from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.moderation import actions
from pegwise.server.moderation.desk.evidence import GroupEvidence, PlayerEvidence, RoomEvidence
from pegwise.server.moderation.desk.forms import DecisionForm
from pegwise.server.moderation.models import ON_A_SEAT, Action, Ground, Kind, Report
from pegwise.server.moderation.reports import ABOUT_A_ROOM
from pegwise.server.rooms.models import Room, Seat

_USUAL_GROUND: dict[str, Ground] = {
    Report.Topic.NICKNAME: Ground.OFFENSIVE,
    Report.Topic.GROUP: Ground.OFFENSIVE,
    Report.Topic.ROOM_NAME: Ground.OFFENSIVE,
    Report.Topic.CHEATING: Ground.CHEATING,
    Report.Topic.LUCK: Ground.CHEATING,
}
# Of the actions on a player, those that bear on rooms.
_FOR_ROOMS = (Kind.RESTRICT_GROUPS, Kind.SUSPEND)
_ON_RESULTS = (Kind.DELETE_SCORE, Kind.REMOVE_RACE, Kind.RESET_SCORES)
_REPORTS_SHOWN = 10


@dataclass
class Case:
    report: Report | None = None
    player: PlayerEvidence | None = None
    group: GroupEvidence | None = None
    room: RoomEvidence | None = None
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
            PlayerEvidence(report.player) if report.player else None,
            GroupEvidence(report.group) if report.group else None,
            RoomEvidence(report.room, report.seat)
            if report.room and not _has_lost_its_seat(report)
            else None,
        )

    @classmethod
    def of_action(cls, action: Action) -> Self:
        if action.group:
            return cls(group=GroupEvidence(action.group), action=action)
        return cls(
            player=PlayerEvidence(action.player) if action.player else None,
            room=RoomEvidence(action.room, action.seat) if action.room else None,
            action=action,
        )

    @classmethod
    def of_room(cls, room: Room, seat: Seat | None = None) -> Self:
        player = seat.player if seat else room.host
        return cls(player=PlayerEvidence(player) if player else None, room=RoomEvidence(room, seat))

    @cached_property
    def reports(self) -> list[Report]:
        """The report, and others that the same decision settles."""
        if self.report is None:
            return []
        alike = Report.objects.filter(actions.same_complaint(self.report), closed_by=self.report.closed_by_id)
        return list(alike.select_related("reporter").order_by("pk")[:_REPORTS_SHOWN])

    @property
    def is_about_a_room(self) -> bool:
        return self.room is not None or (self.report is not None and self.report.kind in ABOUT_A_ROOM)

    @property
    def shows_games(self) -> bool:
        about_a_name = self.report is not None and self.report.kind == Report.Topic.NICKNAME
        return not (about_a_name or self.is_about_a_room)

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
        kinds = file.kinds if file else []
        if self.is_about_a_room:
            kinds = [*(self.room.kinds if self.room else []), *(kind for kind in kinds if kind in _FOR_ROOMS)]
        elif not self.shows_games:
            kinds = [kind for kind in kinds if kind not in _ON_RESULTS]
        return [*kinds, *([Kind.CLOSE] if self.report else [])]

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
        if self.room and decision.kind == Kind.CLOSE_ROOM:
            return actions.close_room(self.room.room, decision, self.report)
        if self.room and self.room.seat and decision.kind in ON_A_SEAT:
            return actions.act_on_seat(self.room.seat, decision, self.report)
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
        if self.room and self.room.seat:
            return f"Player {self.room.seat.pk}"
        return f"Player {self.player.player.pk}" if self.player else ""


def _has_lost_its_seat(report: Report) -> bool:
    """A merge has dropped it, and the name with it."""
    return report.kind == Report.Topic.ROOM_NAME and report.seat_id is None
