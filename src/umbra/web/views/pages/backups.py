"""What the home page says of backups."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from starlette.requests import Request

from umbra.library import backup_file
from umbra.library.backups import BackupStatus, backup_status
from umbra.library.restoring import Outcome, Restored
from umbra.web.http.host import host_of
from umbra.web.play.open_games import open_games_of
from umbra.web.views.pages.new_colony_form import UNNAMED

_DAYS, _DAYS_AT_RISK = 7, 1  # How long play may go without a backup. A browser may wipe it within a week.
_HEADINGS = {
    Outcome.ADDED: "Restored",
    Outcome.UPDATED: "Brought up to date",
    Outcome.KEPT_BESIDE: "Differs from the colony here, so both are kept",
    Outcome.ALREADY_HERE: "Already here, and left alone",
    Outcome.DAMAGED: "Damaged before the backup was made, so only its Challenges and discoveries are kept",
}

Report = dict[str, list[str]]  # Colonies' names, by what became of them.


class BackupView(NamedTuple):
    status: BackupStatus
    days: int
    storage_is_persistent: bool | None
    most_bytes: int = backup_file.MOST_BYTES
    too_large: str = backup_file.TOO_LARGE


def backup_view(request: Request) -> BackupView:
    is_persistent = host_of(request).storage_is_persistent
    days = _DAYS_AT_RISK if is_persistent is False else _DAYS
    status = backup_status(open_games_of(request).library, timedelta(days))
    return BackupView(
        status._replace(damaged=[name or UNNAMED for name in status.damaged]), days, is_persistent
    )


def restore_report(restored: Sequence[Restored]) -> Report:
    report: Report = {heading: [] for heading in _HEADINGS.values()}
    for outcome, name, deleted in restored:
        report[_HEADINGS[outcome]].append((name or UNNAMED) + (" (in Deleted)" if deleted else ""))
    return {heading: names for heading, names in report.items() if names}
