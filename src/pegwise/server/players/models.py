from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.db import models

from pegwise.server.infra import clock


class Player(models.Model):
    """A guest; an account, once it has a password; or a pupil, whom a teacher made."""

    nickname = models.CharField(max_length=20, blank=True, default="", db_index=True)
    # The nickname's two `names.keys.Keys`. One is null if an older player had it when keys last changed.
    name_key = models.CharField(max_length=200, null=True, blank=True, unique=True, editable=False)
    look_key = models.CharField(max_length=200, null=True, blank=True, unique=True, editable=False)
    # What their teacher calls them. Empty for anyone who is not a pupil.
    pupil_name = models.CharField(max_length=20, default="", editable=False)
    avatar = models.CharField(max_length=20, blank=True, default="")
    region = models.CharField(max_length=2, blank=True, default="")
    # Empty until one is sent. Their date is never before `earliest_date`, so going west can't take it back.
    time_zone = models.CharField(max_length=64, default="", editable=False)
    earliest_date = models.DateField(null=True, editable=False)
    password_hash = models.CharField(max_length=200, default="", editable=False)
    recovery_digest = models.CharField(max_length=64, default="", editable=False)
    # These three are copies, which `moderation.sanctions` keeps: the kinds of action in force, with a space
    # between them; whether any keeps the player off the leaderboards; and "unread", "read" or no notices.
    sanctions = models.CharField(max_length=200, default="", editable=False)
    off_boards = models.BooleanField(default=False)
    notices = models.CharField(max_length=6, default="", editable=False)
    created_at = models.DateTimeField()
    # Set only for the seconds that a merge into `heir`, or a deletion, takes: see `accounts.merge_or_delete`.
    left_at = models.DateTimeField(null=True, editable=False)
    heir = models.ForeignKey("self", models.SET_NULL, null=True, editable=False, related_name="+")

    class Meta:
        indexes = (models.Index(fields=["id"], condition=models.Q(left_at__isnull=False), name="leaving"),)

    def __str__(self) -> str:
        return self.nickname or f"guest {self.pk}"

    @property
    def has_account(self) -> bool:
        return bool(self.password_hash)

    @property
    def is_pupil(self) -> bool:
        return bool(self.pupil_name)

    @property
    def is_guest(self) -> bool:
        return not (self.has_account or self.is_pupil)

    @property
    def is_suspended(self) -> bool:
        return self.is_under("suspend")

    def is_under(self, sanction: str) -> bool:
        return sanction in self.sanctions.split()

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone) if self.time_zone else clock.PARIS

    def date_at(self, instant: datetime) -> date:
        """Their own date, which the Daily challenge follows."""
        return max(clock.day_of(instant, self.zone), self.earliest_date or date.min)


class RetiredNickname(models.Model):
    """One that a moderator has changed. Nobody can take it, and its player can still sign in with it."""

    key = models.CharField(max_length=200, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE)


class Token(models.Model):
    """One signed-in device. Only the token's digest is kept."""

    digest = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE)
    created_at = models.DateTimeField()
    # The rest is for a pupil on a shared device. When it ends, unless they do something first.
    idle_at = models.DateTimeField(null=True)
    # The code of the lesson that they have joined on it.
    lesson = models.CharField(max_length=6, default="")
    # True if they only tapped their name, which opens that lesson and nothing else.
    seat_only = models.BooleanField(default=False)

    class Meta:
        indexes = (
            models.Index(fields=["idle_at"], condition=models.Q(idle_at__isnull=False), name="idle_tokens"),
        )


class DeviceLink(models.Model):
    """Lets another device become a player, once. It ends with the session that made it."""

    digest = models.CharField(max_length=64, primary_key=True)
    token = models.OneToOneField(Token, models.CASCADE, related_name="+")
    # What the first device keeps in its browser. The server doesn't read it.
    storage = models.JSONField()
    expires_at = models.DateTimeField()
