from django.db import models

from pegwise.server.players.models import Player


class Group(models.Model):
    code = models.CharField(max_length=8, unique=True)
    name = models.CharField(max_length=40)
    owner = models.ForeignKey(Player, models.PROTECT, related_name="+")
    # By a moderator: until that is undone, the group is closed to everyone. Its members can leave it.
    hidden = models.BooleanField(default=False)
    # A copy, which `moderation` keeps, of the names that were taken from it.
    removed_names = models.JSONField(default=list, editable=False)
    # That of the player who made it, for the weeks of its cup. Empty for Paris.
    time_zone = models.CharField(max_length=64, default="", editable=False)
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Membership(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE)
    joined_at = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["group", "player"], name="one_membership"),)
