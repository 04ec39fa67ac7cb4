from typing import TYPE_CHECKING

from django.contrib import admin

from pegwise.server.words.models import Word

if TYPE_CHECKING:
    _Admin = admin.ModelAdmin[Word]
else:
    _Admin = admin.ModelAdmin


@admin.register(Word)
class WordAdmin(_Admin):
    list_display = ("text", "allowed")
    list_filter = ("allowed",)
    search_fields = ("text",)
    radio_fields = {"allowed": admin.HORIZONTAL}  # noqa: RUF012
