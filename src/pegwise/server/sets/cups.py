"""A group's weekly cup. It is stored only once someone plays it, so an idle group costs nothing."""

from datetime import timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from django.utils.crypto import salted_hmac

from pegwise.rules import MODES
from pegwise.server.games.models import columns_of
from pegwise.server.groups.models import Group
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_players
from pegwise.server.rounds.models import Entry
from pegwise.server.sets import services, signals
from pegwise.server.sets.models import CUP, Placing, Set
from pegwise.server.sets.standings import standings

CODES = 5
_WEEK = timedelta(days=7)
HAS_TWO_MEMBERS = "EXISTS (SELECT 1 FROM groups_membership WHERE group_id = groups_group.id LIMIT 1 OFFSET 1)"


def this_weeks(group: Group) -> Set:
    """Unsaved, with no `code`, if nobody has played it yet. Its id is the one that it will keep."""
    planned = _planned(group)
    return services.stored_set(planned.pk) or planned


def _planned(group: Group) -> Set:
    zone = ZoneInfo(group.time_zone) if group.time_zone else clock.PARIS
    today = clock.day_of(clock.now(), zone)
    monday = today - today.weekday() * clock.ONE_DAY
    signature = salted_hmac("cup", f"{group.pk} {monday}", algorithm="sha256").digest()
    return Set(
        id=UUID(bytes=signature[:16], version=4),
        mode=CUP,
        codes=CODES,
        created_at=clock.start_of(monday, zone),
        due=clock.start_of(monday + _WEEK, zone),
        group=group,
        awaits_result=True,
        **columns_of(MODES[CUP].rules),
    )


def groups_with_a_cup(player: Player) -> list[Group]:
    clause = (
        "JOIN groups_membership AS own ON own.group_id = groups_group.id "
        f"WHERE own.player_id = %s AND NOT hidden AND {HAS_TWO_MEMBERS} ORDER BY own.id"
    )
    return statements.select(Group, clause, player.pk)


def unplayed(player: Player, set_id: UUID) -> Set | None:
    return next((cup for cup in map(_planned, groups_with_a_cup(player)) if cup.pk == set_id), None)


def saved(cup: Set) -> Set:
    """When two members begin a cup at once, the lock on their group lets one of them store it."""
    if cup.code:
        return cup
    if not Group.objects.select_for_update(no_key=True).filter(pk=cup.group_id or 0).first():
        raise services.not_found()
    if stored := services.stored_set(cup.pk):
        return stored
    services.create(cup)
    return cup


def close_cups() -> bool:
    """Store one cup's result, and tell those who played. True if more may be left."""
    if cup := Set.objects.filter(awaits_result=True, due__lte=clock.now()).order_by("due").first():
        _close(cup)
    return cup is not None


@transactional
def _close(cup: Set) -> None:
    begun = Entry.objects.filter(round__in=cup.rounds, game__first_guess_at__isnull=False)
    players = lock_players(*begun.values_list("player", flat=True))
    if not Set.objects.filter(pk=cup.pk, awaits_result=True).update(awaits_result=False):
        return
    lines = [line for line in standings(cup) if line.player_id in players]
    statements.insert(
        *(Placing(set=cup, player_id=each.player_id, rank=each.rank, tries=each.tries) for each in lines)
    )
    signals.cup_closed.send(Set, set_id=cup.pk, players=[line.player_id for line in lines])
