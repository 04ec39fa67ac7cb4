from typing import Any

from pegwise.server.classes import services
from pegwise.server.classes.models import Classroom, Pupil
from pegwise.server.classes.results import results_of
from pegwise.server.players.models import Player


def export(player: Player) -> dict[str, Any]:
    """Cards are left out, like all else that signs someone in."""
    own = Pupil.objects.filter(player=player).values_list("classroom__name", flat=True)
    return {"pupil_of": own.first(), "classes": map(_exported, services.classes_of(player))}


def forget(player: Player) -> bool:
    if classroom := Classroom.objects.filter(teacher=player).first():
        services.delete(classroom)
    return classroom is not None


def _exported(classroom: Classroom) -> dict[str, Any]:
    fields = ("id", "name", "cards_only", "created_at", "expires_at")
    return {name: getattr(classroom, name) for name in fields} | results_of(classroom).model_dump()
