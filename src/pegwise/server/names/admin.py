from django.contrib import admin

from pegwise.server.names.models import Word


@admin.register(Word)
class WordAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("text", "allowed")
    list_filter = ("allowed",)
    search_fields = ("text",)
    radio_fields = {"allowed": admin.HORIZONTAL}  # noqa: RUF012
