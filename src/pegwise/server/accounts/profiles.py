"""A player's nickname, avatar, region and time zone, and what follows from changing them."""

from collections.abc import Mapping

from django.db.models import Q, QuerySet

from pegwise.server.dailies.travel import move_to_zone
from pegwise.server.duels.events import tell_of_new_profile
from pegwise.server.duels.models import Seat
from pegwise.server.games.models import MODES_BETWEEN_TWO, StoredGame
from pegwise.server.groups.models import Membership
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.moderation.sanctions import refresh
from pegwise.server.passes.services import pass_of
from pegwise.server.players.models import Player
from pegwise.server.players.nicknames import claim_nickname
from pegwise.server.players.profiles import REGIONS
from pegwise.server.players.services import closed_to_pupils, lock_player
from pegwise.server.players.time_zones import read_zone
from pegwise.server.rooms.personal_data import rooms_known_to


@transactional
def update_profile(player: Player, changes: Mapping[str, str | None]) -> Player:
    """None clears a field."""
    player = lock_player(player)
    if player.is_pupil and changes.keys() != {"time_zone"}:
        raise closed_to_pupils()
    if "time_zone" in changes:
        move_to_zone(player, read_zone(changes["time_zone"]))
        if len(changes) == 1:
            return player
    if "avatar" in changes:
        player.avatar = changes["avatar"] or ""
    if "region" in changes:
        player.region = (changes["region"] or "").strip().upper()
        if player.region not in ("", *REGIONS):
            detail = "a region is a country's two-letter ISO 3166 code, such as FR"
            raise ProblemError(422, "unknown_region", detail, field="region")
    if (nickname := changes.get("nickname")) is not None:
        claim_nickname(player, nickname)
    elif "nickname" in changes:
        if player.has_account:
            detail = "an account signs in by its nickname, so it keeps one"
            raise ProblemError(422, "invalid_name", detail, field="nickname", rule="required")
        player.nickname, player.name_key, player.look_key = "", None, None
    player.save()
    refresh(player)
    tell_of_new_profile(player.pk)
    return player


def has_progress(player: Player) -> bool:
    """Whether a merge would bring anything."""
    return (
        games_of(player).exists()
        or open_invites_of(player).exists()
        or Membership.objects.filter(player=player).exists()
        or rooms_known_to(player).exists()
        or pass_of(player) is not None
    )


def games_of(player: Player) -> QuerySet[StoredGame]:
    """The games that were played, or in which an opponent is waiting."""
    only_looked_at = Q(guesses="", finished_at=None) & ~Q(mode__in=MODES_BETWEEN_TWO)
    return StoredGame.objects.filter(player=player).exclude(only_looked_at)


def open_invites_of(player: Player) -> QuerySet[Seat]:
    return Seat.objects.filter(
        player=player, finished=False, is_creator=True, duel__expires_at__gt=clock.now()
    )
