from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from pegwise.server.infra import clock
from pegwise.server.passes.models import Pass, Voucher
from pegwise.server.passes.services import issue_voucher
from pegwise.server.players.admin import FindsCodes, ModelAdmin
from pegwise.server.players.models import Player


class PassForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_player(self) -> Player:
        """A player has one row, so adding a Pass after theirs has ended renews that row."""
        player: Player = self.cleaned_data["player"]
        if self.instance.pk is None:
            self.instance = (
                Pass.objects.filter(player=player, until__lte=clock.now()).first() or self.instance
            )
        return player


@admin.register(Pass)
class PassAdmin(ModelAdmin):
    form = PassForm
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
