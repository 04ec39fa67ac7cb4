"""Nothing here edits a row: every change goes through `actions`, which logs it and tells the player."""

from importlib import import_module
from typing import Any

from django.contrib import admin
from django.contrib.auth.models import Group as PermissionGroup
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from pegwise.server.groups.models import Group
from pegwise.server.moderation.desk.cases import Case
from pegwise.server.moderation.desk.evidence import GroupEvidence, PlayerEvidence
from pegwise.server.moderation.desk.pages import case_page, queue_page
from pegwise.server.moderation.models import Action, Report
from pegwise.server.players.admin import FindsCodes, ModelAdmin, PlayerAdmin
from pegwise.server.players.models import Player
from pegwise.server.rooms.models import Room, Seat

# Logins are made by the host's command alone, so Django's pages for them are taken away.
import_module("django.contrib.auth.admin")
admin.site.unregister([PermissionGroup, User, Player])
# The links in the header replace it, and leave room for the evidence beside a report.
admin.site.enable_nav_sidebar = False


class CaseAdmin(ModelAdmin):
    """Opens each row as a case."""

    show_full_result_count = False

    def case_of(self, request: HttpRequest, row: Any) -> Case:
        raise NotImplementedError

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        self.require_viewer(request)
        if (row := self.get_object(request, object_id)) is None:
            raise Http404
        return case_page(request, str(row), self.case_of(request, row))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": str(self.opts.verbose_name_plural).capitalize()})

    def require_viewer(self, request: HttpRequest) -> None:
        if not self.has_view_permission(request):
            raise PermissionDenied

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Report)
class QueueAdmin(CaseAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        self.require_viewer(request)
        return queue_page(request)

    def case_of(self, request: HttpRequest, row: Report) -> Case:
        return Case.of_report(row)


@admin.register(Action)
class LogAdmin(CaseAdmin):
    list_display = ("created_at", "kind", "player", "change", "ground", "message", "moderator", "state")
    list_display_links = ("kind",)
    list_filter = ("kind", "moderator")
    list_select_related = ("player", "original")
    search_fields = ("player__nickname", "before", "message")
    empty_value_display = ""

    def case_of(self, request: HttpRequest, row: Action) -> Case:
        return Case.of_action(row)

    @admin.display(description="detail")
    def change(self, action: Action) -> str:
        return action.detail

    @admin.display
    def state(self, action: Action) -> str:
        if not action.can_be_undone:
            return "Undone" if action.undone_at else ""
        address = reverse("admin:moderation_action_change", args=[action.pk])
        return format_html('{}<a href="{}">Undo</a>', "In force · " if action.in_force else "", address)


@admin.register(Player)
class PlayerCaseAdmin(CaseAdmin, PlayerAdmin):
    list_display = ("__str__", "region", "created_at", "in_force")  # type: ignore[assignment]

    def case_of(self, request: HttpRequest, row: Player) -> Case:
        page = request.GET.get("games", "")
        return Case(player=PlayerEvidence(row, int(page) if page.isdecimal() and len(page) < 7 else 0))

    @admin.display
    def in_force(self, player: Player) -> str:
        return ", ".join(PlayerEvidence(player).sanctions)


@admin.register(Group)
class GroupCaseAdmin(FindsCodes, CaseAdmin):
    list_display = ("name", "owner", "created_at", "state")
    search_fields = ("name",)
    search_help_text = "Part of a name, or a whole code or link."
    ordering = ("-id",)

    def case_of(self, request: HttpRequest, row: Group) -> Case:
        return Case(group=GroupEvidence(row))

    @admin.display
    def state(self, group: Group) -> str:
        return "Hidden" if group.hidden else ""


@admin.register(Room)
class RoomCaseAdmin(FindsCodes, CaseAdmin):
    list_display = ("code", "host", "created_at", "state")
    list_select_related = ("host",)
    search_fields = ("seats__name",)
    search_help_text = "Part of a player's name there, or a whole code or link."
    ordering = ("-id",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        """Pupils' names are for their teacher alone."""
        return Room.objects.filter(lesson_of=None).order_by(*self.ordering)

    def case_of(self, request: HttpRequest, row: Room) -> Case:
        return Case.of_room(row)

    @admin.display
    def state(self, room: Room) -> str:
        return "Closed" if room.closed else room.status.capitalize()


@admin.register(Seat)
class SeatCaseAdmin(CaseAdmin):
    list_display = ("name", "room", "joined_at")
    list_select_related = ("room",)
    search_fields = ("name",)
    ordering = ("-id",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Seat]:
        return Seat.objects.filter(room__lesson_of=None).order_by(*self.ordering)

    def case_of(self, request: HttpRequest, row: Seat) -> Case:
        return Case.of_room(row.room, row)
