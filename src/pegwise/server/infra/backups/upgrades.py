"""The backup that is made before a migration, since a migration cannot be undone."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings

from pegwise.server.infra import clock
from pegwise.server.infra.backups.saving import back_up

# It holds players who may have deleted themselves since, so it must not stay for good.
KEPT = timedelta(days=30)


def back_up_before_upgrade() -> Path:
    """It replaces the backup of the upgrade before."""
    back_up(_path())
    return _path()


def delete_old_upgrade_backup() -> None:
    path = _path()
    if path.exists() and datetime.fromtimestamp(path.stat().st_mtime, UTC) + KEPT <= clock.now():
        path.unlink(missing_ok=True)


def _path() -> Path:
    folder: Path = settings.CONFIG.data
    return folder / "before-upgrade.gz"
