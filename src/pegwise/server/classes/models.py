"""Every change to a class first locks its teacher, which puts them all in order."""

from uuid import uuid4

from django.db import models
from django.db.models import QuerySet

from pegwise.server.players.models import Player
from pegwise.server.rooms.models import Room
from pegwise.server.sets.models import Set

MOST_CLASSES = 30
MOST_PUPILS = 100
# Lessons and homework together.
MOST_WORK = 400
KEPT_MONTHS = 13
CARD_LENGTH = 12


class Classroom(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    teacher = models.ForeignKey(Player, models.CASCADE, related_name="+")
    name = models.CharField(max_length=40)
    # Otherwise a pupil can come into a lesson by tapping their name.
    cards_only = models.BooleanField(default=False)
    created_at = models.DateTimeField()
    # Each use puts it back.
    expires_at = models.DateTimeField(db_index=True)

    @property
    def lessons(self) -> QuerySet[Room]:
        return Room.objects.filter(lesson_of=self.pk)

    @property
    def sets(self) -> QuerySet[Set]:
        return Set.objects.filter(pk__in=self.homework.values("set"))


class Pupil(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="pupils")
    # Kept as it is, so that the teacher can print it again.
    card = models.CharField(max_length=CARD_LENGTH, unique=True)


class Homework(models.Model):
    set = models.OneToOneField(Set, models.CASCADE, primary_key=True, related_name="+")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="homework")
