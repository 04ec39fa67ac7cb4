"""What a moderator may do in the admin pages."""

from typing import Any

from django.contrib.auth.backends import ModelBackend


class ModeratorBackend(ModelBackend):
    """Every moderator may use Pegwise's own pages. Only the host's command manages logins."""

    def has_module_perms(self, user_obj: Any, app_label: str) -> bool:
        return bool(user_obj.is_active and user_obj.is_staff and app_label != "auth")

    def has_perm(self, user_obj: Any, perm: str, obj: Any = None) -> bool:
        return self.has_module_perms(user_obj, perm.partition(".")[0])
