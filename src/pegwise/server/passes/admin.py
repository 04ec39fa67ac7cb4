from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from pegwise.server.passes.models import Pass, Voucher
from pegwise.server.passes.services import issue_voucher
from pegwise.server.players.admin import FindsCodes, ModelAdmin


@admin.register(Pass)
class PassAdmin(ModelAdmin):
    list_display = ("player", "until")
    autocomplete_fields = ("player",)
    search_fields = ("player__nickname",)


@admin.register(Voucher)
class VoucherAdmin(FindsCodes):
    list_display = ("__str__", "days", "used_at", "used_by")
    list_filter = (("used_at", admin.EmptyFieldListFilter),)
    list_select_related = ("used_by",)
    search_fields = ("used_by__nickname",)
    search_help_text = "A whole code, or the nickname of whoever used it."

    def save_model(self, request: HttpRequest, obj: Voucher, form: Any, change: bool) -> None:
        issue_voucher(obj)

    def has_change_permission(self, request: HttpRequest, obj: Voucher | None = None) -> bool:
        return False
