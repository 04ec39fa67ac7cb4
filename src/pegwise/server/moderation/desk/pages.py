from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse

from pegwise.server.moderation.desk.cases import Case
from pegwise.server.moderation.flags import weigh_new_results
from pegwise.server.moderation.models import Report

_CASES_SHOWN = 10


def waiting() -> QuerySet[Report]:
    """The first open report of each complaint."""
    still_open = Report.objects.filter(closed_by=None)
    earlier = still_open.filter(
        Q(player=OuterRef("player")) | Q(group=OuterRef("group")),
        kind=OuterRef("kind"),
        target=OuterRef("target"),
        pk__lt=OuterRef("pk"),
    )
    return still_open.filter(~Exists(earlier))


def queue_page(request: HttpRequest) -> HttpResponse:
    weigh_new_results(batches=2)
    show = request.GET.get("show", "")
    counts = dict(waiting().values_list("kind").annotate(Count("pk")))
    if show == "closed":
        reports = Report.objects.exclude(closed_by=None).order_by("-closed_by", "pk")
    else:
        reports = (waiting().filter(kind=show) if show in Report.Topic.values else waiting()).order_by("pk")
    related = reports.select_related("player", "group", "appealed", "closed_by")
    page = Paginator(related, _CASES_SHOWN).get_page(request.GET.get("page"))
    tabs = [
        ("", "All", sum(counts.values())),
        *((topic.value, topic.label, counts.get(topic, 0)) for topic in Report.Topic),
        ("closed", "Closed", None),
    ]
    cases = [Case.of_report(report) for report in page]
    return _render(request, "queue", title="Queue", cases=cases, tabs=tabs, show=show, page=page)


def case_page(request: HttpRequest, title: str, case: Case) -> HttpResponse:
    if request.method == "POST":
        if not request.user.has_perm("moderation.add_action"):
            raise PermissionDenied
        if action := case.decide(request.POST, request.user.get_username()):
            told = f" {action.player} has been told." if action.player else ""
            messages.success(request, f"Done: {str(action).lower()}.{told}")
            queue = reverse("admin:moderation_report_changelist", query=request.GET)
            return HttpResponseRedirect(queue if case.report else request.path)
    return _render(request, "case_page", title=title, case=case)


def _render(request: HttpRequest, template: str, **context: object) -> HttpResponse:
    return TemplateResponse(
        request, f"moderation/{template}.html", admin.site.each_context(request) | context
    )
