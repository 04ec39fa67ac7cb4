"""What waits for a moderator, read in one pass over the open reports."""

from typing import NamedTuple

from django.db.models import Case, F, Min, When

from pegwise.server.moderation.models import Report


class Waiting(NamedTuple):
    first_report: int
    topic: str


def waiting() -> list[Waiting]:
    """One for each complaint, as `actions.same_complaint` defines it; oldest first."""
    alone = Case(When(player=None, group=None, then=F("pk")))
    complaints = Report.objects.filter(closed_by=None).values(
        "kind", "player", "group", "seat", "target", alone=alone
    )
    return [
        Waiting(*row) for row in sorted(complaints.annotate(first=Min("pk")).values_list("first", "kind"))
    ]
