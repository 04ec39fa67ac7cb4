"""Which seat and which games a merge keeps, in a room that the guest or the account has sat in."""

from dataclasses import dataclass, field

from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player
from pegwise.server.rooms.models import Entry, Room, Seat


@dataclass
class Verdict:
    kept: Seat | None = None
    # The other one, where both had a seat.
    spare: Seat | None = None
    # A host who only watches may have set the secret, so they give up the seat that they keep.
    stands_up: bool = False
    # The guest's games.
    coming: list[StoredGame] = field(default_factory=list)
    dropped: list[StoredGame] = field(default_factory=list)
    # The account's, which it had not touched.
    displaced: list[StoredGame] = field(default_factory=list)


def judge(room: Room, guest: Player, account: Player) -> Verdict:
    """Round by round, the account's game stays if it was played, or else the guest's comes.

    So the account never gets a fresh board for a secret that the guest has already tried.
    """
    seats = {seat.player_id: seat for seat in room.seats.filter(player__in=(guest, account))}
    theirs, ours = seats.get(guest.pk), seats.get(account.pk)
    rivals, verdict = _games(ours), Verdict(kept=theirs or ours)
    for number, stored in _games(theirs).items():
        rival = rivals.get(number)
        if rival and rival.is_played:
            verdict.dropped.append(stored)
        else:
            verdict.coming.append(stored)
            verdict.displaced += filter(None, [rival])
    hosts = room.host_id in (guest.pk, account.pk)
    if theirs and ours:
        played = any(rival.is_played for rival in rivals.values())
        stays = (ours.presence == "barred" and not hosts) or _stays(ours, theirs, played=played)
        verdict.kept, verdict.spare = (ours, theirs) if stays else (theirs, ours)
    if verdict.kept and verdict.kept.presence == "in":
        verdict.stands_up = hosts and not room.host_plays
    return verdict


def _stays(ours: Seat, theirs: Seat, *, played: bool) -> bool:
    """Whoever is in the room stays in it; where neither is, a bar on the guest carries over."""
    if (ours.presence == "in") != (theirs.presence == "in"):
        return ours.presence == "in"
    return played and theirs.presence != "barred"


def _games(seat: Seat | None) -> dict[int, StoredGame]:
    entries = Entry.objects.filter(seat=seat).select_related("game") if seat else ()
    return {entry.round: entry.game for entry in entries}
