from django import template

from pegwise.server.moderation.desk.pages import waiting

register = template.Library()


@register.simple_tag
def cases_waiting() -> int:
    return len(waiting())
