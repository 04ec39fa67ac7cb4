from django.db import models
from django.db.models import Q

from pegwise.server.groups.models import Group
from pegwise.server.players.models import Player
from pegwise.server.rankings.ratings.models import RatedRace
from pegwise.server.rooms.models import Room, Seat


class Kind(models.TextChoices):
    RENAME_PLAYER = "rename_player", "Change the nickname"
    HIDE_NICKNAME = "hide_nickname", "Hide the nickname"
    RENAME_GROUP = "rename_group", "Rename the group"
    HIDE_GROUP = "hide_group", "Hide the group"
    RENAME_SEAT = "rename_seat", "Change the name in the room"
    REMOVE_SEAT = "remove_seat", "Remove from the room"
    CLOSE_ROOM = "close_room", "Close the room"
    DELETE_SCORE = "delete_score", "Delete one score"
    REMOVE_RACE = "remove_race", "Remove one race"
    TELL_RIVAL = "tell_rival", "Tell the rival of a removed race"
    RESET_SCORES = "reset_scores", "Reset all scores"
    RESTRICT_DUELS = "restrict_duels", "Restrict online duels"
    RESTRICT_GROUPS = "restrict_groups", "Restrict groups and hosting"
    RESTRICT_LEADERBOARDS = "restrict_leaderboards", "Restrict leaderboards"
    SUSPEND = "suspend", "Suspend"
    UNDO = "undo", "Undo"
    ANSWER = "answer", "Answer"
    CLOSE = "close", "Close a report"


# These last until they are undone.
LASTING = frozenset(
    {
        *(Kind.HIDE_NICKNAME, Kind.HIDE_GROUP, Kind.REMOVE_SEAT, Kind.CLOSE_ROOM, Kind.SUSPEND),
        *(Kind.RESTRICT_DUELS, Kind.RESTRICT_GROUPS, Kind.RESTRICT_LEADERBOARDS),
    }
)
RENAMES = frozenset({Kind.RENAME_PLAYER, Kind.RENAME_GROUP, Kind.RENAME_SEAT})
_REVERSIBLE = RENAMES | {Kind.REMOVE_RACE}
ON_A_SEAT = frozenset({Kind.RENAME_SEAT, Kind.REMOVE_SEAT})
# These bear on a group or a room, and not on the player who is told.
ON_A_PLACE = frozenset({Kind.HIDE_GROUP, Kind.CLOSE_ROOM, *ON_A_SEAT})


class Ground(models.TextChoices):
    """A reason that the page can word in the player's language."""

    OFFENSIVE = "offensive", "Offensive or illegal name"
    IMPERSONATION = "impersonation", "Misleading name, or posing as someone"
    PERSONAL_DETAILS = "personal_details", "Personal details or a link in a name"
    CHEATING = "cheating", "Cheating or rigging a board"
    AUTOMATION = "automation", "Automated play, or overloading the server"
    HARASSMENT = "harassment", "Bothering other players"
    OTHER = "other", "Another reason (say which)"


class Action(models.Model):
    """One line of the log. It is also the notice that its player reads."""

    kind = models.CharField("action", max_length=30, choices=Kind)
    # Null when nobody is told, and once the player is deleted.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="actions")
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="actions")
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="actions")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="actions")
    race = models.ForeignKey(RatedRace, models.SET_NULL, null=True, related_name="actions")
    # The decision that an undo, or the answer to an appeal, is about.
    original = models.ForeignKey("self", models.CASCADE, null=True, related_name="sequels")
    moderator = models.CharField(max_length=150)
    ground = models.CharField("reason", max_length=20, choices=Ground, blank=True)
    message = models.TextField(blank=True)
    # A name before and after, a room's code, the points that were removed, or the day of a race.
    before = models.CharField(max_length=40, blank=True)
    after = models.CharField(max_length=40, blank=True)
    created_at = models.DateTimeField("when")
    undone_at = models.DateTimeField(null=True)
    read_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ("-id",)
        verbose_name = "logged action"

    def __str__(self) -> str:
        return self.get_kind_display()

    @property
    def detail(self) -> str:
        if self.original:
            return f"“{self.original}”"
        if self.before and self.kind in (Kind.DELETE_SCORE, Kind.RESET_SCORES):
            return f"{self.before} points"
        return " → ".join(filter(None, (self.before, self.after)))

    @property
    def in_force(self) -> bool:
        return self.kind in LASTING and self._stands

    @property
    def can_be_undone(self) -> bool:
        # A deleted player's lines have lost their names.
        return self.in_force or (self.kind in _REVERSIBLE and self._stands and bool(self.before))

    @property
    def _stands(self) -> bool:
        """What was done in a room ends with the room."""
        if self.kind in ON_A_SEAT and self.seat_id is None:
            return False
        return self.undone_at is None and (self.kind != Kind.CLOSE_ROOM or self.room_id is not None)


class Report(models.Model):
    """Whatever waits for a moderator: a player's report, an appeal, a doubtful name or a luck flag."""

    class Topic(models.TextChoices):
        NICKNAME = "nickname", "Nickname"
        GROUP = "group", "Group"
        ROOM_NAME = "room_name", "Name in a room"
        ROOM = "room", "Room"
        CHEATING = "cheating", "Suspicious play"
        PROBLEM = "problem", "Problem"
        LUCK = "luck", "Luck flag"
        APPEAL = "appeal", "Appeal"

    kind = models.CharField(max_length=10, choices=Topic)
    reporter = models.ForeignKey(Player, models.CASCADE, null=True, related_name="reports_sent")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="reports_about")
    group = models.ForeignKey(Group, models.CASCADE, null=True, related_name="reports")
    # The report outlives these two: its `player`, who bore the name or was the host, can still be judged.
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="reports")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="reports")
    appealed = models.OneToOneField(Action, models.CASCADE, null=True, related_name="appeal")
    # The name when it was reported, a room's code, or the screen that had a problem.
    target = models.CharField(max_length=200, blank=True)
    text = models.TextField(blank=True)
    # The rules and rows that the reporter agreed to attach, as `schemas.AttachedGame`.
    game = models.JSONField(null=True)
    created_at = models.DateTimeField()
    closed_by = models.ForeignKey(Action, models.PROTECT, null=True, related_name="closed")

    class Meta:
        indexes = (models.Index(fields=["id"], condition=Q(closed_by=None), name="open_reports"),)

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.pk}"


class Luck(models.Model):
    """Where a player's run of results stands: see `luck`."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    games = models.IntegerField()
    odds = models.JSONField()


class LuckCursor(models.Model):
    """What has been checked for luck: one row for results, and one for races. See `luck_flags`."""

    result_id = models.BigIntegerField(default=0)
    # Below it, the first and the last id of each run that has not been seen.
    gaps = models.JSONField(default=list)
    moves = models.BigIntegerField(default=0)
