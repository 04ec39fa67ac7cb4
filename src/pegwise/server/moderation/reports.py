"""What a player does: report, read a notice, appeal."""

from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery

from pegwise.server.groups import services as groups
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.moderation.models import Action, Kind, Report
from pegwise.server.moderation.sanctions import refresh
from pegwise.server.players.handles import NO_ROOM, read_handle
from pegwise.server.players.models import Player
from pegwise.server.players.nicknames import find_player
from pegwise.server.players.profiles import public_profile_of
from pegwise.server.players.services import lock_player, lock_players, not_signed_in
from pegwise.server.rooms import access

ABOUT_A_ROOM = (Report.Topic.ROOM, Report.Topic.ROOM_NAME)
_ABOUT_A_PLAYER = (Report.Topic.NICKNAME, Report.Topic.CHEATING)


@transactional
def send(
    reporter: Player,
    kind: str,
    target: str,
    text: str,
    game: dict[str, Any] | None,
    seat_id: int | None = None,
    handle: str | None = None,
) -> Report:
    report = Report(kind=kind, reporter=reporter, text=text, game=game, created_at=clock.now())
    accused = _accused(kind, target, handle) if kind in _ABOUT_A_PLAYER else None
    players = lock_players(reporter.pk, (accused or reporter).pk)
    if reporter.pk not in players:
        raise not_signed_in()
    if kind == Report.Topic.PROBLEM:
        if not (text or game):
            raise ProblemError(422, "empty_text", "say what the problem is", field="text")
        report.target = target
    elif accused and accused.pk in players:
        report.player, report.target = (
            accused,
            (public_profile_of(accused)["nickname"] or "") if handle else accused.nickname,
        )
    elif not (target or (handle and kind in _ABOUT_A_PLAYER)):
        raise ProblemError(422, "invalid_input", "target: give a nickname or a code", field="target")
    elif kind == Report.Topic.GROUP:
        report.group = groups.lock(reporter, target)
        report.target = report.group.name
    elif kind in ABOUT_A_ROOM:
        _aim_at_room(report, reporter, target, seat_id)
    elif handle:
        raise ProblemError(
            404, "unknown_player", "no player, or no nickname, has this handle", field="handle"
        )
    else:
        raise ProblemError(404, "unknown_player", "no player has this nickname", field="target")
    report.save()
    return report


def _accused(kind: str, nickname: str, handle: str | None) -> Player | None:
    """A handle from a room is refused: the report, in its sender's export, would give away the nickname."""
    if not handle:
        return find_player(nickname)
    known = read_handle(handle)
    player = Player.objects.filter(pk=known.player_id).first() if known and known.room_id == NO_ROOM else None
    return (
        player
        if player and (kind == Report.Topic.CHEATING or public_profile_of(player)["nickname"])
        else None
    )


def _aim_at_room(report: Report, reporter: Player, code: str, seat_id: int | None) -> None:
    """Whoever has been in it can, even once they are removed."""
    room, own = access.lock(reporter, code)
    if own is None and room.host_id != reporter.pk:
        raise ProblemError(404, "not_in_room", "only those who have been in a room can report it")
    report.room = room
    if report.kind == Report.Topic.ROOM:
        report.player_id, report.target = room.host_id, room.code
    elif seat_id is None:
        raise ProblemError(422, "invalid_input", "player_id: give their id in the room", field="player_id")
    elif seat := room.seats.filter(pk=seat_id).first():
        report.seat, report.player_id, report.target = seat, seat.player_id, seat.name
    else:
        raise ProblemError(404, "unknown_player", "the room has no player with this id", field="player_id")
    if report.player_id:
        lock_players(report.player_id)


def notices_of(player: Player) -> QuerySet[Action]:
    asked = Report.objects.filter(closed_by=OuterRef("pk"), kind=Report.Topic.PROBLEM, reporter=player)
    notices = Action.objects.filter(player=player).select_related("original__appeal", "appeal")
    return notices.annotate(question=Subquery(asked.values("text")[:1]))


def can_appeal(action: Action) -> bool:
    is_sanction = action.kind not in (Kind.UNDO, Kind.ANSWER, Kind.TELL_RIVAL)
    return is_sanction and action.undone_at is None and not hasattr(action, "appeal")


@transactional
def mark_read(player: Player, notice_id: int) -> None:
    """This notice and all before it, so that one that arrives meanwhile stays unread."""
    player = lock_player(player)
    _notice(player, notice_id)
    Action.objects.filter(player=player, pk__lte=notice_id, read_at=None).update(read_at=clock.now())
    refresh(player)


@transactional
def appeal(player: Player, notice_id: int, text: str) -> Action:
    action = _notice(lock_player(player), notice_id)
    if not text:
        raise ProblemError(422, "empty_text", "say why the decision is wrong", field="text")
    if not can_appeal(action):
        raise ProblemError(409, "cannot_appeal", "a decision is appealed once, and only while it stands")
    Report.objects.create(
        kind=Report.Topic.APPEAL, reporter=player, appealed=action, text=text, created_at=clock.now()
    )
    return action


def _notice(player: Player, notice_id: int) -> Action:
    if action := notices_of(player).filter(pk=notice_id).first():
        return action
    raise ProblemError(404, "not_found", "you have no notice with this id")
