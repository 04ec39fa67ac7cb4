"""Everything that a moderator can do. Each call is one transaction, and writes one line of the log
for each player whom it concerns.
"""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import F, Q, QuerySet, Sum

from pegwise.server.dailies import services as dailies
from pegwise.server.games.models import StoredGame
from pegwise.server.groups.models import Group
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.moderation import in_rooms
from pegwise.server.moderation.models import RENAMES, Action, Kind, Report
from pegwise.server.moderation.sanctions import give_back, refresh, save_with_removed_names
from pegwise.server.names.checks import check_name
from pegwise.server.players.models import Player
from pegwise.server.players.nicknames import impose_nickname
from pegwise.server.players.services import lock_players
from pegwise.server.rankings.models import Result
from pegwise.server.rankings.ratings.listing import retire_rating
from pegwise.server.rankings.ratings.models import Side
from pegwise.server.rankings.ratings.rebuilding import set_removed
from pegwise.server.rankings.services import remove_results
from pegwise.server.rooms.models import Room, Seat


@dataclass(frozen=True, slots=True)
class Decision:
    moderator: str
    kind: str
    ground: str = ""
    message: str = ""
    new_name: str = ""
    game_id: UUID | None = None


@transactional
def act_on_player(player_id: int, decision: Decision, report: Report | None = None) -> Action:
    player = _locked(player_id)
    if player is None:
        raise _refusal("this player has been deleted")
    action = _entry(decision, player)
    if player.is_under(decision.kind):
        raise _refusal("this is already in force")
    if decision.kind in (Kind.RENAME_PLAYER, Kind.HIDE_NICKNAME):
        if not player.nickname:
            raise _refusal("this player has no nickname")
        if report and report.kind == Report.Topic.NICKNAME and report.target != player.nickname:
            raise _refusal("the nickname has changed since the report: to act on it, open the player's page")
        action.before = player.nickname
    if decision.kind == Kind.RENAME_PLAYER:
        impose_nickname(player, decision.new_name)
        action.after = player.nickname
    elif decision.kind == Kind.RESET_SCORES:
        had_rating = retire_rating(player)
        has_scores = Result.objects.filter(player=player).exists()
        action.before = "0" if had_rating and not has_scores else _remove_scores(player, Result.objects.all())
    elif decision.kind == Kind.DELETE_SCORE:
        action.before = _remove_scores(player, Result.objects.filter(game_id=decision.game_id or UUID(int=0)))
    elif decision.kind == Kind.REMOVE_RACE:
        _remove_race(action, decision.game_id or UUID(int=0))
    return _log(action, report)


@transactional
def act_on_group(seen: Group, decision: Decision, report: Report | None = None) -> Action:
    """The owner is the one who is told."""
    owner = _locked(seen.owner_id)
    group = _locked_group(seen.pk)
    if group is None or group.owner_id != seen.owner_id:
        raise _refusal("this group has ended, or has a new owner")
    if report and report.target != group.name:
        raise _refusal("the name has changed since the report: to act on it, open the group's page")
    action = _entry(decision, owner)
    action.group, action.before = group, group.name
    if decision.kind == Kind.RENAME_GROUP:
        action.after = group.name = check_name(decision.new_name, "group").text
    elif group.hidden:
        raise _refusal("this is already in force")
    else:
        group.hidden = True
    return _log(action, report)


@transactional
def act_on_seat(seen: Seat, decision: Decision, report: Report | None = None) -> Action:
    player, room = _locked(seen.player_id), in_rooms.locked_room(seen.room_id)
    seat = Seat.objects.filter(pk=seen.pk, player=player).first()
    if room is None or seat is None:
        raise _refusal("this room has been deleted, or this player is no longer on its list")
    if report and report.target != seat.name:
        raise _refusal("the name has changed since the report: to act on it, open its page")
    action = _entry(decision, player)
    action.room, action.seat, action.before = room, seat, seat.name
    if decision.kind == Kind.RENAME_SEAT:
        action.after = in_rooms.rename(room, seat, decision.new_name)
    elif seat.barred_by_moderator:
        raise _refusal("this is already in force")
    else:
        in_rooms.bar(room, seat)
    return _log(action, report)


@transactional
def close_room(seen: Room, decision: Decision, report: Report | None = None) -> Action:
    """The host is the one who is told."""
    host, room = _locked(seen.host_id), in_rooms.locked_room(seen.pk)
    if room is None or room.host_id != seen.host_id or not in_rooms.can_be_closed(room):
        raise _refusal("this room has been closed or deleted, or its players have moved on")
    action = _entry(decision, host)
    action.room, action.before = room, room.code
    in_rooms.close(room)
    return _log(action, report)


@transactional
def undo(original: Action, moderator: str, message: str) -> Action:
    """This upholds the appeal, if there is one."""
    player, group = _locked(original.player_id), _locked_group(original.group_id)
    room = in_rooms.locked_room(original.room_id)
    lifted = Action.objects.filter(
        pk=original.pk,
        undone_at=None,
        player=player,
        before=original.before,
        room=room,
        seat=original.seat_id,
    )
    if not (original.can_be_undone and lifted.update(undone_at=clock.now())):
        raise _refusal("this is not in force")
    action = _entry(Decision(moderator, Kind.UNDO, message=message), player)
    action.original, action.group = original, group
    if room:
        action.room, action.seat_id, action.after = room, original.seat_id, in_rooms.undo(original, room)
    elif original.kind in RENAMES:
        action.after = give_back(original, player, group)
    elif group:
        group.hidden = False
        # An heir has a copy of the decision, and so may the owners before them.
        group.actions.filter(kind=Kind.HIDE_GROUP, undone_at=None).update(undone_at=clock.now())
    elif original.race_id:
        _restore_race(original.race_id, moderator)
    return _log(action, Report.objects.filter(appealed=original, closed_by=None).first())


@transactional
def close(report: Report, decision: Decision) -> Action:
    """End a report with no sanction. Only an answer is told to its sender."""
    is_answer = decision.kind == Kind.ANSWER
    # Whoever is reported is locked too, which puts two decisions on one complaint in order.
    player = _locked(report.reporter_id if is_answer else report.player_id)
    _locked_group(report.group_id)
    in_rooms.locked_room(report.room_id)
    action = _entry(decision, player if is_answer else None)
    action.original = report.appealed
    return _log(action, report)


def notify_new_owners_of_hidden_groups() -> None:
    """Whoever inherits a hidden group gets a notice of that decision, which they can appeal."""
    hidings = Action.objects.filter(kind=Kind.HIDE_GROUP, undone_at=None, group__hidden=True)
    told = hidings.filter(player=F("group__owner")).values("group")
    for hiding in hidings.exclude(group__in=told).select_related("group"):
        _notify_new_owner(hiding)


@transactional
def _notify_new_owner(hiding: Action) -> None:
    assert hiding.group is not None
    heir, group = (
        lock_players(hiding.group.owner_id).get(hiding.group.owner_id),
        _locked_group(hiding.group_id),
    )
    if not (heir and group and group.hidden and group.owner_id == heir.pk):
        return
    if not group.actions.filter(kind=Kind.HIDE_GROUP, undone_at=None, player=heir).exists():
        # The moderator's message was written to someone else, so only the listed reason is passed on.
        notice = _entry(Decision(hiding.moderator, Kind.HIDE_GROUP, hiding.ground), heir)
        notice.group, notice.before = group, group.name
        _log(notice, None)


def _remove_scores(player: Player, among: QuerySet[Result]) -> str:
    """Gives the points that they were worth. The games stay, so that none can be played or synced again."""
    results = among.filter(player=player)
    points = results.aggregate(total=Sum("points"))["total"]
    if points is None:
        raise _refusal("there is no such score to remove")
    games = StoredGame.objects.filter(player=player, pk__in=results.values("game_id"))
    dailies.count(games.exclude(day=None), -1)
    games.filter(points__gt=0).update(points=0)
    remove_results(player, results.values_list("game_id", flat=True))
    return str(points)


def _remove_race(action: Action, game_id: UUID) -> None:
    """The rival's rating changes too, so they are told: without the reason, which is not about them."""
    side = Side.objects.filter(player=action.player, game_id=game_id).select_related("race").first()
    rival = _locked(side.rival_id) if side else None
    if side is None or not set_removed(side.race_id, True):
        raise _refusal("there is no such race to remove")
    action.race, action.before = side.race, str(clock.day_of(side.race.finished_at))
    if rival:
        notice = _entry(Decision(action.moderator, Kind.TELL_RIVAL), rival)
        notice.race, notice.before = action.race, action.before
        _log(notice, None)


def _restore_race(race_id: int, moderator: str) -> None:
    for told in Action.objects.filter(race=race_id, kind=Kind.TELL_RIVAL, undone_at=None):
        rival = _locked(told.player_id)
        Action.objects.filter(pk=told.pk).update(undone_at=clock.now())
        if rival:
            notice = _entry(Decision(moderator, Kind.UNDO), rival)
            notice.original = told
            _log(notice, None)
    set_removed(race_id, False)


def _entry(decision: Decision, player: Player | None) -> Action:
    return Action(
        kind=decision.kind,
        player=player,
        moderator=decision.moderator,
        ground=decision.ground,
        message=decision.message,
        created_at=clock.now(),
    )


def _log(action: Action, report: Report | None) -> Action:
    """Saves the action, and what follows from it for its locked player and group."""
    action.save()
    if report:
        still_open = Report.objects.filter(closed_by=None)
        if not still_open.filter(pk=report.pk).update(closed_by=action):
            raise _refusal("another moderator has already dealt with this report")
        still_open.filter(same_complaint(report)).update(closed_by=action)
    if action.group:
        save_with_removed_names(action.group)
    if action.player:
        refresh(action.player)
    return action


def same_complaint(report: Report) -> Q:
    """Reports of one name, or of one player's play, are settled together."""
    if report.player_id is None and report.group_id is None:
        return Q(pk=report.pk)
    return Q(
        kind=report.kind,
        player=report.player_id,
        group=report.group_id,
        seat=report.seat_id,
        target=report.target,
    )


def _locked(player_id: int | None) -> Player | None:
    player = lock_players(player_id).get(player_id) if player_id else None
    if player and player.left_at:
        raise _refusal("this player is being merged or deleted: try again in a moment")
    return player


def _locked_group(group_id: int | None) -> Group | None:
    return Group.objects.select_for_update().filter(pk=group_id).first() if group_id else None


def _refusal(reason: str) -> ProblemError:
    return ProblemError(409, "cannot_act", reason)
