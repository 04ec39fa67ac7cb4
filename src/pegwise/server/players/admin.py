from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from pegwise.server.names.checks import tidy
from pegwise.server.names.keys import keys_of
from pegwise.server.players.codes import read_code
from pegwise.server.players.models import Player

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin


class FindsCodes(ModelAdmin):
    """The search also finds a row's `code` as players see it: with dashes, in any case, or ending a link."""

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        found, may_repeat = super().get_search_results(request, queryset, search_term)
        return found | queryset.filter(code=read_code(search_term.rpartition("/")[2])), may_repeat


@admin.register(Player)
class PlayerAdmin(ModelAdmin):
    """For looking players up. A change made here would bypass the services that keep standings right."""

    list_display = ("__str__", "region", "created_at")
    search_fields = ("name_key", "nickname")
    search_help_text = "A nickname, or part of one."
    ordering = ("-id",)
    show_full_result_count = False

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        return super().get_search_results(request, queryset, keys_of(tidy(search_term)).spelling)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False
