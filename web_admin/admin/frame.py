"""What the admin pages share: their side menu, and a body that keeps itself up to date."""

from flask import request
from werkzeug import Response

from controller.contract import Text, text
from controller.setup.runner import SetupRunner
from controller.station.station import Station
from web_admin.http.polling import polled
from web_admin.http.replies import html, json_reply, page
from web_admin.rendering.navigation import NavigationLink

_SECTIONS = (
    NavigationLink("/admin", text("Overview"), "list-checks"),
    NavigationLink("/admin/self-test", text("Self-test"), "stethoscope"),
    NavigationLink("/admin/tags", text("Tags"), "nfc"),
    NavigationLink("/admin/lights", text("Map of the lights"), "lightbulb"),
    NavigationLink("/admin/network", text("Network"), "wifi"),
    NavigationLink("/admin/extra-tables", text("Extra tables"), "network"),
    NavigationLink("/admin/settings", text("Settings"), "sliders-horizontal"),
    NavigationLink("/admin/backups", text("Backups and data"), "database-backup"),
    NavigationLink("/admin/support", text("Log and power"), "life-buoy"),
)
_OF_DEVICES = ("/admin/tags", "/admin/lights", "/admin/extra-tables")


def is_poll() -> bool:
    return "version" in request.args


class AdminFrame:
    """Draws an admin page. An open page reloads when `run` changes, after a restart."""

    def __init__(self, runner: SetupRunner, station: Station, run: str) -> None:
        self._station = station
        self._runner = runner
        self._run = run

    def page(self, title: Text, template: str, /, **context: object) -> Response:
        """The whole page, or only its body when the page's stream asks."""
        body = html(
            "admin/body.html",
            template=template,
            run=self._run,
            job=self._runner.task,
            match_running=self._runner.match_running,
            **context,
        )
        if is_poll():
            return polled(body, lambda: body)
        here = max((s.path for s in _SECTIONS if request.path.startswith(s.path)), key=len)
        folded = _OF_DEVICES if self._station.is_bare and here not in _OF_DEVICES else ()
        return page(
            "admin/frame.html",
            title=title,
            body=body,
            sections=[section for section in _SECTIONS if section.path not in folded],
            folded=[section for section in _SECTIONS if section.path in folded],
            here=None if request.path == "/admin/job" else here,
            restored="restored" in request.args,
        )


def restarting(words: Text, then: str = "") -> Response:
    """Covers the page until the daemon is back, and then reloads it or goes to `then`."""
    return json_reply({"sheet": html("admin/restarting.html", words=words, then=then)})
