"""The moderators' queue, and the page of one case."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import models
from django.db.models import F, Min, QuerySet, When
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse

from pegwise.server.infra.http.long_work import before_answering
from pegwise.server.moderation.desk.cases import Case
from pegwise.server.moderation.doubtful_names import queue_doubtful_names
from pegwise.server.moderation.luck_flags import check_luck_of_new_results
from pegwise.server.moderation.models import Report
from pegwise.server.rankings.ratings import rebuilding


class Waiting(NamedTuple):
    first_report: int
    topic: str


def waiting() -> list[Waiting]:
    """One for each complaint, as `actions.same_complaint` defines it; oldest first."""
    alone = models.Case(When(player=None, group=None, then=F("pk")))
    complaints = Report.objects.filter(closed_by=None).values(
        "kind", "player", "group", "seat", "target", alone=alone
    )
    return [
        Waiting(*row) for row in sorted(complaints.annotate(first=Min("pk")).values_list("first", "kind"))
    ]


_CASES_SHOWN = 10
# So that the page that follows a removed race shows the new ratings.
_REBUILD_BATCHES = 100


def queue_page(request: HttpRequest) -> HttpResponse:
    queue_doubtful_names()
    check_luck_of_new_results()
    show, complaints = request.GET.get("show", ""), waiting()
    counts = Counter(complaint.topic for complaint in complaints)
    ids: Sequence[int] | QuerySet[Report, int]
    if show == "closed":
        ids = Report.objects.exclude(closed_by=None).order_by("-closed_by", "pk").values_list("pk", flat=True)
    else:
        ids = [first for first, topic in complaints if show == topic or show not in Report.Topic.values]
    page = Paginator(ids, _CASES_SHOWN).get_page(request.GET.get("page"))
    reports = Report.objects.select_related(
        "player", "group", "room", "seat", "appealed", "closed_by"
    ).in_bulk(list(page))
    tabs = [
        ("", "All", len(complaints)),
        *((topic.value, topic.label, counts[topic]) for topic in Report.Topic),
        ("closed", "Closed", None),
    ]
    cases = [Case.of_report(reports[pk]) for pk in page if pk in reports]
    return _render(request, "queue", title="Queue", cases=cases, tabs=tabs, show=show, page=page)


def case_page(request: HttpRequest, title: str, case: Case) -> HttpResponse:
    if request.method == "POST":
        if not request.user.has_perm("moderation.add_action"):
            raise PermissionDenied
        if action := case.decide(request.POST, request.user.get_username()):
            before_answering(rebuilding.steps(_REBUILD_BATCHES))
            told = f" {action.player} has been told." if action.player else ""
            messages.success(request, f"Done: {str(action).lower()}.{told}")
            queue = reverse("admin:moderation_report_changelist", query=request.GET)
            return HttpResponseRedirect(queue if case.report else request.path)
    return _render(request, "case_page", title=title, case=case)


def _render(request: HttpRequest, template: str, **context: object) -> HttpResponse:
    return TemplateResponse(
        request, f"moderation/{template}.html", admin.site.each_context(request) | context
    )
