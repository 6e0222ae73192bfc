"""Pages to back up, restore, recover from a damaged database, and erase matches."""

from io import BytesIO

from flask import Blueprint, request
from werkzeug import Response

from controller.backups import archive
from controller.backups.folder import KEPT_BACKUPS
from controller.backups.service import BACKUP_SECONDS, Backups
from controller.contract import text
from controller.machine import Machine
from controller.retention.service import Retention
from controller.setup.calendar import Calendar
from controller.setup.settings import SettingsStore
from controller.setup.support import Support
from controller.station_control.controller import StationController
from web_admin.admin.frame import AdminFrame, restarting
from web_admin.http.access import Access, allow
from web_admin.http.downloads import download
from web_admin.http.replies import said
from web_admin.http.visitors import STAFF_COOKIE
from web_admin.rendering.dates import written

routes = Blueprint("backups", __name__, url_prefix="/admin/backups")


@routes.get("")
@allow(Access.TECHNICIAN)
def show(
    frame: AdminFrame,
    support: Support,
    calendar: Calendar,
    backups: Backups,
    retention: Retention,
    settings: SettingsStore,
) -> Response:
    return frame.page(
        text("Backups and data"),
        "admin/backups.html",
        damage=backups.damage,
        **data_troubles(backups, retention),
        saved={b.number: (written(calendar.local(b.made_at)), b) for b in backups.folder.backups()},
        kept=KEPT_BACKUPS,
        minutes=BACKUP_SECONDS // 60,
        secrets_live=backups.would_hold_secrets,
        **support.counts(),
        settings=settings.current,
        most_bytes=archive.LARGEST_BYTES,
    )


@routes.post("/download")
@allow(Access.TECHNICIAN)
def download_backup(
    calendar: Calendar, backups: Backups, controller: StationController
) -> Response:
    data = backups.download(during_match="during_match" in request.form)
    controller.redraw().result()  # The host screen may now have to warn the class.
    return download(data, f"backup-{calendar.today()}{archive.SUFFIX}")


@routes.post("/upload")
@allow(Access.TECHNICIAN, archive.LARGEST_BYTES)
def restore_upload(backups: Backups, machine: Machine) -> Response:
    backups.stage_upload(BytesIO(request.get_data()), request.cookies.get(STAFF_COOKIE, ""))
    return _restart_to_restore(machine)


@routes.post("/automatic/<int:number>/restore")
@allow(Access.TECHNICIAN)
def restore_saved(number: int, backups: Backups, machine: Machine) -> Response:
    backups.stage_saved(number, request.cookies.get(STAFF_COOKIE, ""))
    return _restart_to_restore(machine)


@routes.post("/decline")
@allow(Access.TECHNICIAN)
def decline_recovery(backups: Backups) -> Response:
    backups.decline_recovery()
    return said(text("The table starts afresh."))


@routes.post("/erase")
@allow(Access.TECHNICIAN)
def erase(retention: Retention) -> Response:
    retention.erase_all()
    return said(text("The nicknames, answers and reports are erased."))


@routes.post("/trust-date")
@allow(Access.TECHNICIAN)
def trust_date(retention: Retention) -> Response:
    retention.trust_date()
    return said(text("Erasing goes by today’s date again."))


@routes.post("/forget-failed-restore")
@allow(Access.TECHNICIAN)
def forget_failed_restore(backups: Backups) -> Response:
    backups.forget_failed_restore()
    return said(text("The table carries on with the data that it had."))


def data_troubles(backups: Backups, retention: Retention) -> dict[str, object]:
    """The values that `admin/data_troubles.html` draws."""
    return {
        "disk_full": backups.disk_is_full,
        "needs_restart": backups.needs_restart,
        "restore_failed": backups.restore_failed,
        "leap": retention.warning(),
    }


def _restart_to_restore(machine: Machine) -> Response:
    words = text("The backup is sound. The table is restarting to restore it.")
    reply = restarting(words, then="/admin/backups?restored")
    machine.restart_daemon()
    return reply
